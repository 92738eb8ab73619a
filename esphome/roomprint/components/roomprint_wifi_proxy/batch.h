// Which addresses are followed, and what was heard of them. Needs neither ESPHome nor ESP-IDF.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace esphome::roomprint_wifi_proxy {

// A full report of this many fits the 255 characters that Home Assistant allows a state.
constexpr size_t MAX_FOLLOWED = 32;
// Roomprint repeats its list every 30 s, so a node that it has lost stops listening by itself.
constexpr uint32_t LEASE_MS = 100000;
// What management and data frames have in common. Nothing past it is read.
constexpr size_t HEADER_BYTES = 24;

class Batch {
 public:
  // Follow `addresses`: 12 hex digits each, with nothing between. Reports will quote `tag`.
  // A list that is malformed or too long leaves nothing followed, and gives false.
  bool follow(int32_t tag, std::string_view addresses, uint32_t now_ms) {
    if (tag != this->tag_)
      this->slots_ = {};
    this->tag_ = tag;
    this->renewed_ms_ = now_ms;
    this->followed_ = 0;
    const size_t count = addresses.size() / ADDRESS_DIGITS;
    if (addresses.size() % ADDRESS_DIGITS != 0 || count > MAX_FOLLOWED)
      return false;
    for (size_t i = 0; i < count; i++) {
      const char *start = addresses.data() + i * ADDRESS_DIGITS, *end = start + ADDRESS_DIGITS;
      uint64_t address = 0;
      if (std::from_chars(start, end, address, 16).ptr != end)
        return false;
      if (address != this->slots_[i].address)
        this->slots_[i] = {address};
    }
    this->followed_ = count;
    return true;
  }

  // Forget the list if it has not been repeated in time.
  void expire(uint32_t now_ms) {
    if (now_ms - this->renewed_ms_ > LEASE_MS)
      this->followed_ = 0;
  }

  bool is_following() const { return this->followed_ != 0; }

  // Count an 802.11 frame, if a followed address sent it.
  void hear(const uint8_t *frame, size_t length, int rssi) {
    // Radios give 0 and -127 or less when they have no measurement.
    if (length < HEADER_BYTES || rssi >= 0 || rssi <= -127)
      return;
    const uint8_t version_and_type = frame[0] & 0x0F;
    if (version_and_type != MANAGEMENT && version_and_type != DATA)
      return;
    uint64_t transmitter = 0;
    for (size_t i = TRANSMITTER_AT; i < TRANSMITTER_AT + 6; i++)
      transmitter = transmitter << 8 | frame[i];
    for (size_t i = 0; i < this->followed_; i++) {
      Slot &slot = this->slots_[i];
      if (slot.address == transmitter) {
        // A mean of amplitudes is moved less by a deep fade than a mean of decibels.
        slot.amplitudes += std::pow(10.0f, rssi / 20.0f);
        slot.frames++;
      }
    }
  }

  // Return "1 <tag> <index>:<-dBm> ..." and start a new batch; empty if nothing was heard.
  // It holds places in the list, never an address.
  std::string take_report() {
    std::string entries;
    for (size_t i = 0; i < this->followed_; i++) {
      Slot &slot = this->slots_[i];
      if (slot.frames == 0)
        continue;
      const long loss = std::lround(-20.0f * std::log10(slot.amplitudes / slot.frames));
      entries += ' ' + std::to_string(i) + ':' + std::to_string(std::clamp(loss, 1L, 126L));
      slot = {slot.address};
    }
    return entries.empty() ? entries : "1 " + std::to_string(this->tag_) + entries;
  }

 protected:
  static constexpr size_t ADDRESS_DIGITS = 12;
  // The second address is the radio that sent the frame; the third may be one that it relays for.
  static constexpr size_t TRANSMITTER_AT = 10;
  static constexpr uint8_t MANAGEMENT = 0x00, DATA = 0x08;

  struct Slot {
    uint64_t address{0};
    float amplitudes{0};
    uint32_t frames{0};
  };

  std::array<Slot, MAX_FOLLOWED> slots_{};
  size_t followed_{0};
  int32_t tag_{0};
  uint32_t renewed_ms_{0};
};

}  // namespace esphome::roomprint_wifi_proxy
