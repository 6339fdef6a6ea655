// asconfig.json adds this entry to every module, so that the build can tell how much of its memory it uses.
export const pageEnd: usize = __heap_base;
