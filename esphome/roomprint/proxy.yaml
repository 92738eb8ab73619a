# Passes Bluetooth adverts to Home Assistant. A stock Bluetooth proxy needs nothing from here.

# The scan interval and window are left to ESPHome: scanning all the time can break Wi-Fi.
esp32_ble_tracker:

bluetooth_proxy:
