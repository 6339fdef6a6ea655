// The parts of the tables that only programs ask for.
export { baseStatOf, matchupOf } from "../gen1/tables/facts";
