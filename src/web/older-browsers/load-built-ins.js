// Runs first in the page and in each worker, as plain ES5. The build fills in the names in capitals.
(function () {
  var isCurrent =
    [].at &&
    [].findLast &&
    [].toReversed &&
    [].toSorted &&
    [].toSpliced &&
    [].with &&
    Object.hasOwn &&
    Object.groupBy &&
    self.Promise &&
    Promise.withResolvers &&
    self.AbortSignal &&
    AbortSignal.timeout &&
    self.reportError &&
    self.structuredClone;
  if (isCurrent) return;
  // A script that is written into the page runs before the app's modules. One that is appended may not.
  if (self.document) document.write('<script src="./assets/BUILT_INS_JS"></script>');
  else importScripts('BUILT_INS_JS');
})();
