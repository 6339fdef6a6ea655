export function bound(text: string, path: string, generation: number): string;
