declare module 'lcms-wasm' {
  /** Profiles and transforms are handles, and 0 is a failure. */
  interface Lcms {
    cmsOpenProfileFromMem(bytes: Uint8Array, length: number): number;
    cmsCreate_sRGBProfile(): number;
    cmsCloseProfile(profile: number): void;
    cmsGetProfileInfoASCII(profile: number, field: number, language: string, country: string): string;
    cmsCreateTransform(
      from: number,
      fromFormat: number,
      to: number,
      toFormat: number,
      intent: number,
      flags: number,
    ): number;
    cmsDoTransform(transform: number, samples: ArrayLike<number>, count: number): Uint8Array;
    cmsDeleteTransform(transform: number): void;
  }
  export function instantiate(options: object): Promise<Lcms>;
  export const TYPE_CMYK_8: number, TYPE_GRAY_8: number, TYPE_RGB_8: number, TYPE_RGBA_8: number;
}
