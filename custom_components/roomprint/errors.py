"""Errors that Home Assistant shows in the user's language."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN


def refused(key: str, **placeholders: object) -> ServiceValidationError:
    """Return the error for a request that can't be right."""
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=_text(placeholders)
    )


def failed(key: str, **placeholders: object) -> HomeAssistantError:
    """Return the error for a sound request that could not be carried out."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=_text(placeholders)
    )


def _text(placeholders: dict[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in placeholders.items()}
