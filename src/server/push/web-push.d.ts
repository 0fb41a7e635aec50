// The package has no types. These are for the one function that is used.
declare module "web-push" {
  export interface VapidKeys {
    readonly publicKey: string;
    readonly privateKey: string;
  }

  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: { vapidDetails: VapidKeys & { subject: string }; TTL: number; urgency: "normal" | "high"; topic: string },
  ): { method: string; headers: Record<string, string>; body: Uint8Array };
}
