/** Why a result that Node calls a pass is none, if so. */
function falsePass({ name, file, skip, todo }, hasShared) {
  if (hasShared && /shared/.test(skip)) return `was skipped though ../shared exists: ${skip}`;
  // Node names a file only when it has heard of no test in it.
  if (name === file) return "ran no test, or ended before its first result";
  if (todo !== undefined) return "is only marked as to do";
}

/** Adds a run's results to `totals`. */
export function tally(run, totals, hasShared, complain = console.error) {
  run.on("test:pass", (result) => {
    const fault = falsePass(result, hasShared);
    if (fault) {
      complain(`"${result.name}" ${fault}`);
      totals.failed++;
    } else if (result.skip !== undefined) totals.skipped++;
    else if (result.details.type !== "suite") totals.passed++;
  });
  run.on("test:fail", ({ details }) => {
    if (details.error.failureType !== "subtestsFailed") totals.failed++;
  });
}
