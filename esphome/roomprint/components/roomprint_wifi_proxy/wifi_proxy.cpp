#include "wifi_proxy.h"

#include "esphome/core/hal.h"
#include "esphome/core/log.h"

namespace esphome::roomprint_wifi_proxy {

static const char *const TAG = "roomprint_wifi_proxy";

void WifiProxy::follow(int32_t tag, StringRef addresses) {
  LockGuard guard(this->lock_);
  if (!this->batch_.follow(tag, {addresses.c_str(), addresses.size()}, millis()))
    ESP_LOGW(TAG, "The list of addresses is malformed or too long; following nothing");
}

void WifiProxy::hear(const uint8_t *frame, size_t length, int rssi) {
  if (!this->lock_.try_lock())
    return;
  this->batch_.hear(frame, length, rssi);
  this->lock_.unlock();
}

void WifiProxy::update() {
  std::string report;
  bool wanted;
  {
    LockGuard guard(this->lock_);
    this->batch_.expire(millis());
    wanted = this->batch_.is_following();
    report = this->batch_.take_report();
  }
  if (!report.empty())
    this->report_->publish_state(report);

  // Promiscuous mode slows the node's own Wi-Fi, so it is on only while something is followed.
  if (wanted == this->listening_)
    return;
  if (this->listen_(wanted)) {
    this->listening_ = wanted;
    this->status_clear_warning();
  } else {
    this->status_set_warning(LOG_STR("The Wi-Fi driver refused to switch promiscuous mode"));
  }
}

void WifiProxy::dump_config() {
  ESP_LOGCONFIG(TAG, "Roomprint Wi-Fi proxy:\n  Listening: %s", YESNO(this->listening_));
  LOG_UPDATE_INTERVAL(this);
}

#ifdef USE_HOST
bool WifiProxy::listen_(bool) { return true; }
#endif

}  // namespace esphome::roomprint_wifi_proxy
