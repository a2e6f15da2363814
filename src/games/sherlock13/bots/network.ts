/** One hidden layer. Each unit's numbers are its weight in the result, its bias and then one for each input. */
export interface Network {
  readonly bias: number;
  readonly units: readonly (readonly number[])[];
}

export const UNIT = { weight: 0, bias: 1, inputs: 2 };

export function activation(unit: readonly number[], inputs: readonly number[]): number {
  let level = unit[UNIT.bias] as number;
  for (let input = 0; input < inputs.length; input++)
    level += (unit[UNIT.inputs + input] as number) * (inputs[input] as number);
  return Math.max(level, 0);
}

/** A chance, from 0 to 1. */
export function estimate({ bias, units }: Network, inputs: readonly number[]): number {
  let logit = bias;
  for (const unit of units) logit += (unit[UNIT.weight] as number) * activation(unit, inputs);
  return 1 / (1 + Math.exp(-logit));
}
