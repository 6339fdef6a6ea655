// The starters, trainers, wild creatures and shop of the solo game.
export {
  addStarterGifts,
  badgeWord,
  championVariant,
  isIrreplaceable,
  STARTER_COUNT,
  starterSpecies,
} from "../gen1/growth/career";
export {
  ALL_CHANCES,
  Area,
  firstTrainerOf,
  ListedMember,
  priceOf,
  TRAINER_DVS,
  Trainer,
  Ware,
} from "../gen1/tables/league";
export { AREA_COUNT, ENCOUNTER_COUNT, STOCK_COUNT } from "../generated/league";
