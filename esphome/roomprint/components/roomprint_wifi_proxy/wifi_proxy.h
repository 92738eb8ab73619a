#pragma once

#include "batch.h"
#include "esphome/components/text_sensor/text_sensor.h"
#include "esphome/core/component.h"
#include "esphome/core/helpers.h"
#include "esphome/core/string_ref.h"

namespace esphome::roomprint_wifi_proxy {

class WifiProxy : public PollingComponent {
 public:
  explicit WifiProxy(text_sensor::TextSensor *report) : report_(report) {}

  void update() override;
  void dump_config() override;
  float get_setup_priority() const override { return setup_priority::AFTER_WIFI; }

  // Replace the list of followed addresses.
  void follow(int32_t tag, StringRef addresses);
  // Take a frame from the radio. Runs in the Wi-Fi driver's task, which it never holds up.
  void hear(const uint8_t *frame, size_t length, int rssi);

 protected:
  // Switch the radio's promiscuous mode; false if the driver refused.
  bool listen_(bool on);

  text_sensor::TextSensor *report_;
  Batch batch_;
  Mutex lock_;
  bool listening_{false};
};

}  // namespace esphome::roomprint_wifi_proxy
