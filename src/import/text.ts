function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export function decodeUtf8(bytes: Uint8Array): string | null {
  return decodeStrictly(bytes, 'utf-8');
}

/** Text saved by Windows in its "ANSI" code page: GBK on Chinese systems, else Western European. */
export function decodeLegacy(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252').decode(bytes);
  // Much Western text is also valid GBK, but there its accents stand alone while Chinese comes in pairs.
  const paired = bytes.some((byte, at) => byte >= 0x80 && bytes[at + 1] >= 0x80);
  return (paired ? decodeStrictly(bytes, 'gb18030') : null) ?? western;
}

interface DecodedText {
  readonly text: string;
  readonly encoding: 'utf-8' | 'utf-8-bom' | 'other';
}

export function decodeText(bytes: Uint8Array): DecodedText {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so UTF-16 shows itself even without a byte-order mark.
  const littleEndian = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  if (littleEndian || bigEndian) {
    return { text: new TextDecoder(littleEndian ? 'utf-16le' : 'utf-16be').decode(bytes), encoding: 'other' };
  }
  const text = decodeUtf8(bytes);
  if (text === null) return { text: decodeLegacy(bytes), encoding: 'other' };
  return { text, encoding: first === 0xef && second === 0xbb ? 'utf-8-bom' : 'utf-8' };
}
