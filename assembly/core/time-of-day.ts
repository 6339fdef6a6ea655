/** Day comes first, so that it is the time of a new trainer and of a generation that has no other. */
export const enum TimeOfDay {
  Day,
  Night,
  Morning,
}
