/** What `act` throws. */
export function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was refused");
}
