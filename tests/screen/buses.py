"""Stand-ins for the kernel's I2C, SPI and GPIO, under the real luma drivers."""

import errno
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import smbus2
from PIL import Image

DATA_PIN = 24
SET_COLUMNS, SET_ROWS, WRITE_MEMORY = 0x2A, 0x2B, 0x2C


class Wires:
    """Records each write as (is it data, its bytes)."""

    def __init__(self):
        self.writes = []
        self.pins = {}
        self.unplugged = False
        self.seconds_a_byte = 0
        self.moving = threading.Event()
        self.moving.set()
        self.stalled = threading.Event()

    def connect(self, monkeypatch):
        wires = self

        class SpiDev:
            open = close = lambda *_: None

            def writebytes2(self, data):
                wires.write(wires.pins[DATA_PIN], data)

        i2c = SimpleNamespace(
            write_i2c_block_data=lambda _address, mode, data: self.write(mode, data),
            i2c_rdwr=lambda message: self.write(bytes(message)[0], bytes(message)[1:]),
            close=lambda: None,
        )
        gpio = SimpleNamespace(BCM=11, OUT=0, LOW=0, HIGH=1, output=self.pins.__setitem__)
        gpio.setmode = gpio.setup = gpio.cleanup = lambda *_: None
        monkeypatch.setattr(smbus2, "SMBus", lambda _port: i2c)
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=SpiDev))
        monkeypatch.setitem(sys.modules, "RPi", SimpleNamespace(GPIO=gpio))
        monkeypatch.setitem(sys.modules, "RPi.GPIO", gpio)

    def write(self, is_data, data):
        if not self.moving.is_set():
            self.stalled.set()
            self.moving.wait()
        if self.unplugged:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        if self.seconds_a_byte:
            time.sleep(len(data) * self.seconds_a_byte)
        self.writes.append((bool(is_data), bytes(data)))

    def oled_picture(self):
        """The last 128x64 pixels sent: each byte is a column of eight, lowest bit on top."""
        memory = b"".join(data for is_data, data in self.writes if is_data)[-1024:]
        bands = np.frombuffer(memory, np.uint8).reshape(8, 1, 128)
        return Image.fromarray(np.unpackbits(bands, axis=1, bitorder="little").reshape(64, 128) > 0)

    def lcd_picture(self, size):
        """Plays the writes into the chip's memory."""
        commands = []
        for is_data, data in self.writes:
            if is_data:
                commands[-1][1].extend(data)
            else:
                commands.append((data[0], bytearray()))
        picture, window = Image.new("RGB", size, "white"), {}
        for code, data in commands:
            if code in (SET_COLUMNS, SET_ROWS):
                window[code] = int.from_bytes(data[:2]), int.from_bytes(data[2:]) + 1
            elif code == WRITE_MEMORY:
                (left, right), (top, bottom) = window[SET_COLUMNS], window[SET_ROWS]
                picture.paste(Image.frombytes("RGB", (right - left, bottom - top), bytes(data)), (left, top))
        return picture
