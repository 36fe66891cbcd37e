// What the stand-in for a person says, to a plan and to a plain conversation alike.

export const DEFINITION_OF_DONE = 'All of the request is carried out, and nothing else is changed.';
export const ANSWER = 'Nobody is here to ask. Use your own judgement.';
export const MAX_QUESTIONS = 2;

/** The first decision of the strategy that speaks of the correction's subject, or else the goal. */
export function decisionToCorrect(decisions, about) {
  const inForce = decisions.filter(({ superseded_by }) => !superseded_by);
  const goal = inForce.find(({ parent_decision_id }) => !parent_decision_id);
  const subject = new RegExp(about, 'i');
  const isApt = (it) =>
    it !== goal && it.origin === 'strategy' && subject.test(`${it.question} ${it.chosen_option}`);
  return inForce.find(isApt) ?? goal;
}
