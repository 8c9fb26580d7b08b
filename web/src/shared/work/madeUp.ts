/** Reports whether the agent made a task up. Its quizzes differ each time, so there is nothing in them to revise. */
export function isMadeUp(taskId: string): boolean {
  return /^(review|probe|explain):/.test(taskId);
}
