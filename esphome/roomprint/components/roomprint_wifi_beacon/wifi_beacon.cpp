#include "wifi_beacon.h"

#include <esp_wifi.h>

#include <cstring>

#include "esphome/components/wifi/wifi_component.h"
#include "esphome/core/helpers.h"

namespace esphome::roomprint_wifi_beacon {

static const char SSID[] = "Roomprint beacon";

void WifiBeacon::update() {
  wifi_mode_t mode;
  if (!wifi::global_wifi_component->is_connected() || esp_wifi_get_mode(&mode) != ESP_OK || mode != WIFI_MODE_STA)
    return;

  // The password is random and kept nowhere. The channel follows the node's own network.
  wifi_config_t config{};
  uint8_t secret[16];
  if (!random_bytes(secret, sizeof(secret)))
    return;
  format_hex_to(reinterpret_cast<char *>(config.ap.password), sizeof(config.ap.password), secret, sizeof(secret));
  std::memcpy(config.ap.ssid, SSID, sizeof(SSID));
  config.ap.authmode = WIFI_AUTH_WPA2_PSK;
  config.ap.max_connection = 1;
  config.ap.beacon_interval = 100;

  // The driver takes an access point's configuration only once it is in that mode.
  if (esp_wifi_set_mode(WIFI_MODE_APSTA) == ESP_OK && esp_wifi_set_config(WIFI_IF_AP, &config) == ESP_OK) {
    this->status_clear_warning();
    return;
  }
  // Without its configuration the access point would be open.
  esp_wifi_set_mode(WIFI_MODE_STA);
  this->status_set_warning(LOG_STR("The Wi-Fi driver refused the access point"));
}

}  // namespace esphome::roomprint_wifi_beacon
