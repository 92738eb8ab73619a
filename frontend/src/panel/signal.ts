/** The range of signal strength that bars and heat maps span: from barely heard to a metre away. */
export const FAINT_DBM = -100;
export const LOUD_DBM = -50;

export function signalShare(dbm: number): number {
  return (dbm - FAINT_DBM) / (LOUD_DBM - FAINT_DBM);
}
