/** Adds a run's results to `totals`. Where ../shared exists, a test or suite that skips for want of it has failed. */
export function tally(run, totals, hasShared, complain = console.error) {
  run.on("test:pass", ({ name, skip, details }) => {
    if (hasShared && /shared/.test(skip)) {
      complain(`"${name}" was skipped though ../shared exists: ${skip}`);
      totals.failed++;
    } else if (skip) totals.skipped++;
    else if (details.type !== "suite") totals.passed++;
  });
  run.on("test:fail", ({ details }) => {
    if (details.error.failureType !== "subtestsFailed") totals.failed++;
  });
}
