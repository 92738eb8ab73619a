# Add these to the secrets.yaml beside your nodes.
wifi_ssid: "Your network"
wifi_password: "Its password"
# Make one with: openssl rand -base64 32
api_key: "REPLACE_WITH_YOUR_OWN_KEY"
