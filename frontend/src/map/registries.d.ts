/** Home Assistant's own lists of areas and floors, which name what the map draws. */
export {};

declare module "../shared/hass" {
  interface Hass {
    areas: Record<
      string,
      { area_id: string; name: string; floor_id: string | null; icon: string | null }
    >;
    floors: Record<string, { floor_id: string; name: string; level: number | null }>;
  }
}
