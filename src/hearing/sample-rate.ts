/** Of all the sound that Parlour listens to, keeps or carries. */
export const SAMPLE_RATE = 16_000;
