# A self-assessment. Home Assistant awards tiers only to its built-in integrations.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled. Readings are pushed, and worked into locations once a second.
  brands:
    status: done
    comment: The icon is in brand/.
  common-modules:
    status: done
    comment: The base entity is in entity.py. There is no coordinator, as nothing is fetched.
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency:
    status: done
    comment: numpy, flatbuffers and tflite are open source. The engine is part of the integration.
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data:
    status: done
    comment: The last known places are in hass.data, because triggers need them across a reload.
  test-before-configure:
    status: exempt
    comment: Adding Roomprint connects to nothing. A device's key or id is checked in its own form.
  test-before-setup:
    status: exempt
    comment: Set-up connects to nothing. Nodes may come and go, and one that is down is a repair.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters:
    status: exempt
    comment: Adding Roomprint asks nothing.
  entity-unavailable: done
  integration-owner:
    status: todo
    comment: The manifest names no code owner yet.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: Roomprint has no login. A Wi-Fi proxy's key is the one that ESPHome's entry holds.
  test-coverage:
    status: todo
    comment: >-
      The rule asks for 95% of each module, and nothing enforces it. The Wi-Fi link and the
      training worker run only in other processes, where coverage is not measured.

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: There is no device or service whose presence implies Roomprint.
  discovery-update-info:
    status: exempt
    comment: Nodes' network addresses are kept by their own integrations.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: done
    comment: Nodes, rooms, floors and spots appear by themselves. A phone is tracked only if asked.
  entity-category: done
  entity-device-class:
    status: done
    comment: x and y are not of class distance, whose conversion would put them out of step with the plan.
  entity-disabled-by-default: done
  entity-translations: done
  exception-translations:
    status: todo
    comment: >-
      Actions' and forms' errors are translated, but the reason that a file or plan is refused,
      and some of the panel's errors, are in English only.
  icon-translations: done
  reconfiguration-flow:
    status: done
    comment: Each tracked device has one. The entry itself has no settings but its options.
  repair-issues: done
  stale-devices: done

  # Platinum
  async-dependency:
    status: done
    comment: aioesphomeapi is asynchronous. The rest only compute, and training has its own process.
  inject-websession:
    status: exempt
    comment: Roomprint makes no HTTP requests.
  strict-typing:
    status: done
    comment: All the source passes strict mypy. flatbuffers and tflite ship no types.
