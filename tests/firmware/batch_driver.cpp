// Drives a Batch from lines on standard input, and answers each with one line.
#include <iostream>
#include <memory>

#include "batch.h"

using esphome::roomprint_wifi_proxy::Batch;

int main() {
  Batch batch;
  std::string command, hex;
  long long number, now_ms;
  while (std::cin >> command >> number >> now_ms >> hex) {
    // Exactly as long as the input (which starts with "x"), so that the sanitizer sees an overrun.
    const size_t length = hex.size() / 2;
    const auto bytes = std::make_unique<uint8_t[]>(length);
    for (size_t i = 0; i < length; i++)
      bytes[i] = std::stoi(hex.substr(1 + 2 * i, 2), nullptr, 16);

    if (command == "follow") {
      std::cout << batch.follow(number, {reinterpret_cast<char *>(bytes.get()), length}, now_ms);
    } else if (command == "hear") {
      batch.hear(bytes.get(), length, number);
    } else if (command == "hear_header") {
      // The frame claims a payload that is not there to be read.
      batch.hear(bytes.get(), length + 1500, number);
    } else {
      batch.expire(now_ms);
      std::cout << batch.take_report();
    }
    std::cout << std::endl;
  }
}
