import { EXIT } from "../failure.ts";
import { confirmChanges } from "../print/confirm.ts";
import { print } from "../print/output.ts";
import type { Plan } from "./plan.ts";

/**
 * Shows a plan and asks. After a question it plans again, since the agent may have written to its files meanwhile.
 * Undefined if the user did not agree.
 */
export async function agreedPlan(
  plan: Plan,
  view: string[],
  yes: boolean | undefined,
  planAgain: () => Promise<Plan> | Plan,
) {
  print(...view);
  if (yes) return plan;
  process.stdout.write("\n");
  const answer = await confirmChanges();
  if (answer) return planAgain();
  print(answer === false ? "Nothing was changed." : "Nothing was changed. To make these changes, add --yes.");
  process.exitCode = EXIT.failed;
  return undefined;
}
