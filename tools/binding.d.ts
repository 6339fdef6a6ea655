export function editionFolder(generation: number, isJourney: boolean): string;
export function bound(text: string, path: string, generation: number, isJourney?: boolean): string;
