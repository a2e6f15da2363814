/** The live regions that `announce` writes to. */
export function Announcer() {
  return (
    <>
      <div className="sr-only" aria-live="polite" data-announcer="polite" />
      <div className="sr-only" aria-live="assertive" data-announcer="assertive" />
    </>
  );
}
