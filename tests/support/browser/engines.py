"""WebKit and Firefox, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from socket import socket

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

_FIREFOX_SERVICES_OFF = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
}
_FIREFOX_ON_A_BUDGET = {
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "fission.autostart": False,
    "javascript.options.ion": False,
    "layout.frame_rate": 10,
    "toolkit.cosmeticAnimations.enabled": False,
}


def program(*names, install):
    """Its path. Without it the test is skipped, or in CI fails."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{names[0]} is not on PATH. To install it: {install}")
    return path


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program(
        "firefox-esr", "firefox", install="sudo apt-get install firefox-esr"
    )
    driver = program(
        "geckodriver", install="micromamba create -p ./.geckodriver -c conda-forge geckodriver"
    )
    options.add_argument("-headless")
    with socket() as closed_port:
        # Some services have no switch. They get a proxy that refuses, which loopback bypasses.
        closed_port.bind(("127.0.0.1", 0))
        proxy = {"network.proxy.type": 1, "network.proxy.failover_direct": False}
        proxy["network.proxy.allow_bypass"] = False
        for scheme in ("http", "ssl"):
            proxy[f"network.proxy.{scheme}"] = "127.0.0.1"
            proxy[f"network.proxy.{scheme}_port"] = closed_port.getsockname()[1]
        for name, value in (_FIREFOX_SERVICES_OFF | _FIREFOX_ON_A_BUDGET | proxy).items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
            yield browser


@contextmanager
def webkit():
    install = "sudo apt-get install webkit2gtk-driver xvfb"
    driver = program("WebKitWebDriver", install=install)
    with _virtual_screen(program("Xvfb", install=install)) as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver, env=os.environ | screen)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def _virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


class Window:
    """One page in either browser. Whatever it is asked to find, it waits for."""

    _NOT_YET = (
        ElementClickInterceptedException,
        ElementNotInteractableException,
        StaleElementReferenceException,
    )

    def __init__(self, browser, url):
        self.browser = browser
        browser.get(url)
        browser.execute_script(
            """window.errors = [];
            for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
                addEventListener(type, (event) =>
                    errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`));
            """
        )

    @property
    def errors(self):
        return self.browser.execute_script("return errors")

    def until(self, condition, wanted):
        wait = WebDriverWait(self.browser, 30, 0.05, self._NOT_YET)
        try:
            return wait.until(lambda _: condition(), f"Waited for {wanted}")
        except Exception as error:
            error.add_note(f"The page says: {self.text()}")
            raise

    def settle(self):
        self.until(lambda: self.browser.execute_script("return hasSettled()"), "it to settle")

    def text(self, selector="body"):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return self.browser.execute_script(script, selector)

    def wait_for_text(self, text, selector="body"):
        self.until(lambda: text in self.text(selector), f"“{text}” in {selector}")

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def cards(self, within="body"):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.dataset.card)"
        return self.browser.execute_script(script, f"{within} [data-card]")

    def press(self, name, within=""):
        """The enabled button whose words begin so. Returns all its words."""
        path = f'{within}//button[not(@disabled)][starts-with(normalize-space(), "{name}")]'

        def click():
            button = self.browser.find_element(By.XPATH, path)
            words = button.text
            button.click()
            return words or name

        return self.until(click, f"the button “{name}”")

    def tap(self, selector):
        webdriver.ActionChains(self.browser, duration=0).click(self.find(selector)).perform()

    def drag(self, source, target):
        pointer = webdriver.ActionChains(self.browser, duration=50)
        pointer.click_and_hold(self.find(source)).move_by_offset(0, -12)
        pointer.move_to_element(self.find(target)).release().perform()
