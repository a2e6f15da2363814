// Loaded into a server under test, to move its calendar on.
const { now } = Date;
Date.now = () => now() + Number(process.env.DAYS_LATER) * 86_400_000;
