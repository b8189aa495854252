const PLACES: [formula: string, place: string][] = [
  ["see CHECK_LS", "see the Check step"],
  ["COMPARE_LS", "“Compare other models” on the Fit step"],
  ["PREDICT_LS's Individual limits", "the interval for one new case"],
  ["PREDICT_LS's intervals", "the Predict step's intervals"],
  ["PREDICT_LS", "The Predict step"],
  ["RESIDUALS_LS", "The report"],
  ["COEFFICIENTS_LS", "The report"],
  ["ADJUST_LS", "“Could a third column explain this?” on the Fit step"],
];

/** Where a formula's text points to another formula, the wizard has a place of its own to point to. */
export function forWizard(text: string): string {
  return PLACES.reduce((changed, [formula, place]) => changed.replace(formula, place), text);
}
