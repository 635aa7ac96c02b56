import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/**
 * Makes the site installable, and has a service worker store it once the first visit has loaded. The Chinese font for
 * PDFs is large, so it is stored only when it is first used. A new release waits until every tab of the old one is
 * closed, so no page is reloaded under a drawing or a game.
 */
export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: "inline",
    manifest: {
      name: "Bearings playground",
      short_name: "Bearings",
      description: "Watch mazes being made and solved, race pathfinders, draw your own map, and play.",
      theme_color: "#27324a",
      background_color: "#27324a",
      icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,png,woff2,txt}"],
      globIgnores: ["**/noto-sans-sc-*"],
      runtimeCaching: [
        {
          urlPattern: /\/noto-sans-sc-[^/]*$/,
          handler: "CacheFirst",
          options: { cacheName: "chinese-font", expiration: { maxEntries: 1 } },
        },
      ],
      maximumFileSizeToCacheInBytes: 8e6,
      // The first visit's own page is served too, so it outlasts a cut in the network.
      clientsClaim: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  });
