import { ItemId } from "../../generated/rules";

export function isMail(item: i32): bool {
  return item === ItemId.FlowerMail || (item >= ItemId.SurfMail && item <= ItemId.MirageMail);
}
