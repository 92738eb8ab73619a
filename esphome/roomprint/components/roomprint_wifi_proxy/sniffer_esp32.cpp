// All that the proxy asks of ESP-IDF.
#include "wifi_proxy.h"

#ifdef USE_ESP32
#include <esp_wifi.h>

#include "esphome/components/wifi/wifi_component.h"

namespace esphome::roomprint_wifi_proxy {

// The driver's callback takes no context.
static WifiProxy *listener = nullptr;

static void on_frame(void *buffer, wifi_promiscuous_pkt_type_t type) {
  const auto *packet = static_cast<const wifi_promiscuous_pkt_t *>(buffer);
  // Other types come with a length but no bytes.
  if ((type == WIFI_PKT_MGMT || type == WIFI_PKT_DATA) && packet->rx_ctrl.rx_state == 0)
    listener->hear(packet->payload, packet->rx_ctrl.sig_len, packet->rx_ctrl.rssi);
}

bool WifiProxy::listen_(bool on) {
  listener = this;
  const wifi_promiscuous_filter_t filter = {WIFI_PROMIS_FILTER_MASK_MGMT | WIFI_PROMIS_FILTER_MASK_DATA};
  if (esp_wifi_set_promiscuous_filter(&filter) != ESP_OK || esp_wifi_set_promiscuous_rx_cb(on_frame) != ESP_OK ||
      esp_wifi_set_promiscuous(on) != ESP_OK)
    return false;
  // A radio that saves power sleeps through other stations' frames.
  if (on) {
    wifi::global_wifi_component->request_high_performance();
  } else {
    wifi::global_wifi_component->release_high_performance();
  }
  return true;
}

}  // namespace esphome::roomprint_wifi_proxy
#endif
