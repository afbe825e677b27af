/** Some options, of which any right one should come first. A yes or no is a choice against `{}`. */
export interface Choice {
  options: { values: Record<string, number>; isRight: boolean }[];
  weight: number;
}

const SHRINKAGE = 0.03;
const STEPS = 400;
const STEP_SIZE = 0.5;

/** Softmax regression with an L2 penalty, by Adam on the whole set, so the result is repeatable. */
export function fitChoices(names: string[], choices: Choice[]) {
  const terms = names.map((name, at) => ({ name, at, weight: 0, slope: 0, mean: 0, square: 0 }));
  const table = choices.map(({ options, weight }) => ({
    weight,
    options: options.map(({ values, isRight }) => ({
      row: names.map((name) => values[name] ?? 0),
      isRight,
      odds: 0,
    })),
  }));

  for (let step = 0; step < STEPS; step++) {
    for (const term of terms) term.slope = SHRINKAGE * term.weight;
    for (const { options, weight } of table) {
      let all = 0;
      let right = 0;
      for (const option of options) {
        let score = 0;
        for (const term of terms) score += term.weight * (option.row[term.at] ?? 0);
        option.odds = Math.exp(score);
        all += option.odds;
        if (option.isRight) right += option.odds;
      }
      for (const { row, isRight, odds } of options) {
        const error = weight * odds * (1 / all - (isRight ? 1 / right : 0));
        for (const term of terms) term.slope += error * (row[term.at] ?? 0);
      }
    }
    for (const term of terms) {
      term.mean = 0.9 * term.mean + 0.1 * term.slope;
      term.square = 0.9 * term.square + 0.1 * term.slope ** 2;
      term.weight -= (STEP_SIZE * (1 - step / STEPS) * term.mean) / (Math.sqrt(term.square) + 1e-9);
    }
  }
  return Object.fromEntries(terms.map(({ name, weight }) => [name, Number(weight.toFixed(2))]));
}
