"""Posting scans to a device's webhook. Its address is a secret, and is in no message."""

import http.client
import logging
import urllib.error
import urllib.request

from ..errors import InputError
from ..scans import Scan, dump_scan

_LOGGER = logging.getLogger(__name__)
_TIMEOUT_S = 5
_MAX_REPLY_BYTES = 1000


class Poster:
    """Posts scans. A fault at the first is an error; later ones are sat out."""

    def __init__(self, url: str) -> None:
        if not url.startswith(("http://", "https://")) or "/api/webhook/" not in url:
            raise InputError("the address to post to must look like http://HOST/api/webhook/SECRET")
        self._url = url
        # Where someone is must not go by way of the proxy that the environment names.
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self._ever_worked = self._failing = False

    def post(self, scan: Scan) -> None:
        """Post a scan, or drop it if Home Assistant is out of reach for now."""
        problem = self._send(scan)
        if problem and not self._ever_worked:
            raise InputError(f"can't post to Home Assistant: {problem}")
        if problem and not self._failing:
            _LOGGER.warning("can't post to Home Assistant: %s. Still trying", problem)
        elif self._failing and not problem:
            _LOGGER.warning("posting again")
        self._ever_worked, self._failing = True, bool(problem)

    def _send(self, scan: Scan) -> str | None:
        headers = {"Content-Type": "application/json"}
        try:
            request = urllib.request.Request(self._url, dump_scan(scan), headers)
            with self._opener.open(request, timeout=_TIMEOUT_S) as response:
                reply = response.read(_MAX_REPLY_BYTES)
        except urllib.error.HTTPError as error:
            with error:
                return f"it answered {error.code} {error.reason}"
        except urllib.error.URLError as error:
            return str(error.reason)
        except (ValueError, http.client.InvalidURL):
            return "the address is malformed"
        except (OSError, http.client.HTTPException) as error:
            return f"the connection failed ({type(error).__name__})"
        # Home Assistant answers an unknown webhook, or a caller from outside, with an empty 200.
        if b'"used"' not in reply:
            return "no device has this address, or this computer is not on the local network"
        return None
