/// <reference types="w3c-web-serial" />
import { notify } from "./talk.ts";

/** Undefined if the player closed the browser's list of ports, which may well have been empty. */
export function pickPort(filters: SerialPortFilter[], advice: string): Promise<SerialPort | undefined> {
  return navigator.serial.requestPort({ filters }).catch((error: Error) => {
    if (error.name !== "NotFoundError") throw error;
    notify(`No port was chosen. ${advice}`);
    return undefined;
  });
}
