#pragma once

#include "esphome/core/component.h"

namespace esphome::roomprint_wifi_beacon {

class WifiBeacon : public PollingComponent {
 public:
  // Start the access point if it is off, as it is after ESPHome has used its fallback.
  void update() override;
  float get_setup_priority() const override { return setup_priority::AFTER_WIFI; }
};

}  // namespace esphome::roomprint_wifi_beacon
