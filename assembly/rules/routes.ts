// The trainers outside the gyms, read from the pack.
import { ROUTES } from "../generated/league";
import { packRead } from "../platform";

export { RIVAL_COUNT, ROUTE_COUNT } from "../generated/league";

const routeRecord: usize = memory.data(offsetof<Route>());

/** A row of trainers in one of the areas. Each battle with the rival is a row of one, and those come first. */
@unmanaged
export class Route {
  area: u8;
  /** How many open it. */
  badges: u8;
  /** The rival has three trainers, one for each starter. */
  firstTrainer: u8;
  length: u8;

  /** Good until the next call. */
  static of(route: u32): Route {
    packRead(ROUTES + route * offsetof<Route>(), routeRecord, offsetof<Route>());
    return changetype<Route>(routeRecord);
  }
}
