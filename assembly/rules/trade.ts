// Trading: what may leave a save and what may enter it, and the exchange itself.
export { takesOffence } from "../gen1/save/trading";
export { isPartyLocked, lockedPlace, NO_PLACE, passOverLocked, placeOfSeal, sealOfMember } from "../save/lock";
export { BARE_PARCEL_LENGTH, explainTradeRefusal, PARCEL_BYTES, Parcel, refuseTrade } from "../save/parcel";
export { Roster } from "../save/roster";
export { exchangeForGuest, mayExchange, packParcel } from "./trade/exchange";
export { guest, showGuestLetter, showParcelName, unpackParcel } from "./trade/guest";
