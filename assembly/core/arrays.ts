// Views of an array that lies inside a record or in `memory.data`, where a StaticArray's header has no room.

@unmanaged
export class Bytes {
  @inline
  @operator("[]")
  at(index: u32): u32 {
    return load<u8>(changetype<usize>(this) + index);
  }

  @inline
  @operator("[]=")
  put(index: u32, value: u32): void {
    store<u8>(changetype<usize>(this) + index, value);
  }
}

@unmanaged
export class Shorts {
  @inline
  @operator("[]")
  at(index: u32): u32 {
    return load<u16>(changetype<usize>(this) + (index << 1));
  }

  @inline
  @operator("[]=")
  put(index: u32, value: u32): void {
    store<u16>(changetype<usize>(this) + (index << 1), value);
  }
}
