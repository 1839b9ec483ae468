"""Links over QUIC: encrypted, with datagrams and one reliable stream. It is polled, and needs no thread."""

import hmac
import logging
import socket
import ssl
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from aioquic.buffer import Buffer
from aioquic.quic import events
from aioquic.quic.configuration import SMALLEST_MAX_DATAGRAM_SIZE, QuicConfiguration
from aioquic.quic.congestion.base import QuicCongestionControl
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicErrorCode, QuicFrameType, QuicPacketType, pull_quic_header
from aioquic.quic.packet_builder import QuicSentPacket
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

from game.net.congestion import IP_AND_UDP_HEADERS, MAX_RATE
from game.net.invite import FINGERPRINT_BYTES, Address, Invite
from game.net.link import HOST_LEFT, MALFORMED, Link, Listener, NetError
from game.net.rate_limit import TokenBucket
from game.net.wire import FROM_GUEST, FROM_HOST, TIMEOUT, Limits

MAX_CONNECTIONS = 16
"""With handshakes under way. Past this, the oldest handshake gives way."""
HANDSHAKE_SECONDS, HANDSHAKE_BYTES = 5.0, 2**15

_HANDSHAKES_PER_SECOND = 20
_MAX_PACKETS_PER_POLL = 512
_MAX_PACKET = 2048
_STREAM = 0
_MAX_REASON = 200
# An acknowledgement waits this long for a packet of the game's to travel in.
_ACK_SECONDS = 0.04

# Otherwise any peer could write to the terminal, through the library's warnings.
logging.getLogger("quic").addHandler(logging.NullHandler())


class SystemIO:
    """This computer's clock and sockets. A test or benchmark can stand others in for them."""

    def now(self) -> float:
        return time.monotonic()

    def udp_socket(self, address: Address) -> socket.socket:
        return _udp_socket(address)


_SYSTEM_IO = SystemIO()


class _CongestionAdapter(QuicCongestionControl):
    """Hands aioquic's congestion control over to a link's, which is asked before anything is sent.

    The window is only a backstop: if it held packets back, they would go stale in aioquic's queue.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(max_datagram_size=SMALLEST_MAX_DATAGRAM_SIZE)
        self._link, self.congestion_window = link, MAX_RATE

    def on_packet_sent(self, *, packet: QuicSentPacket) -> None:
        self.bytes_in_flight += packet.sent_bytes
        self._link.congestion.on_sent(packet.sent_bytes + IP_AND_UDP_HEADERS, self._link.now())

    def on_packet_acked(self, *, now: float, packet: QuicSentPacket) -> None:
        self.bytes_in_flight -= packet.sent_bytes
        self._link.congestion.on_acked(packet.sent_bytes + IP_AND_UDP_HEADERS, packet.sent_time or 0, now)

    def on_packets_expired(self, *, packets: Iterable[QuicSentPacket]) -> None:
        self.bytes_in_flight -= sum(packet.sent_bytes for packet in packets)

    def on_packets_lost(self, *, now: float, packets: Iterable[QuicSentPacket]) -> None:
        lost = list(packets)
        self.on_packets_expired(packets=lost)
        self._link.congestion.on_lost(len(lost))

    def on_persistent_congestion(self) -> None:
        """After an outage the link is as wide as it was."""

    def on_rtt_measurement(self, *, now: float, rtt: float) -> None:
        """Each acknowledged packet has given its own."""


class QuicLink(Link):
    """A host's end of a connection, and the base of a guest's."""

    def __init__(self, quic: QuicConnection, udp: socket.socket, limits: Limits, io: SystemIO) -> None:
        self._quic, self._udp, self._io = quic, udp, io
        super().__init__()
        quic._loss._cc = _CongestionAdapter(
            self
        )  # The public hook is a factory that cannot be told of the link.
        self.max_message_bytes, self.secured = limits.max_message_bytes, False
        self.began_at = self._flushed_at = self.now()
        self._packets = TokenBucket(limits.bytes_per_second, limits.bytes_per_second, self.began_at)
        self._handshake_bytes = 0

    def now(self) -> float:
        return self._io.now()

    def close(self, reason: str) -> None:
        if not self.closed:
            self.closed = reason
            self._quic.close(QuicErrorCode.NO_ERROR, QuicFrameType.PADDING, reason[:_MAX_REASON])
            self._flush()

    def take_packet(self, packet: bytes, sender: Any) -> None:
        self._handshake_bytes += 0 if self.secured else len(packet)
        # Anyone can forge a sender, so too many packets are ignored, and not held against the peer.
        if self._packets.spend(len(packet), self.now()):
            try:
                self._quic.receive_datagram(packet, sender, self.now())
            except Exception:  # Whatever a peer can make the library raise must not end the host's game.
                self.closed = "a packet was malformed"

    def poll(self) -> None:
        if self.closed:
            return
        # A timeout resends packets. On a narrow link, doing so beyond the rate only makes more of them late.
        is_due = (due := self._quic.get_timer()) is not None and due <= self.now()
        if is_due and self.congestion.room(self.now()) > 0:
            self._quic.handle_timer(self.now())
        while not self.closed and (event := self._quic.next_event()):
            self._handle(event)
        # aioquic reports a peer's close only after a wait that is of no use here.
        if not self.closed and (close_event := self._quic._close_event):
            self._handle(close_event)
        overdue = self.now() - self.began_at > HANDSHAKE_SECONDS or self._handshake_bytes > HANDSHAKE_BYTES
        if overdue and not self.secured:
            self.close(self._timeout_reason())
        if not self.secured or self.now() - self._flushed_at > _ACK_SECONDS:
            self._flush()

    def _send_datagram(self, datagram: bytes) -> None:
        self._quic.send_datagram_frame(datagram)
        self._flush()

    def _send_chunk(self, chunk: bytes) -> None:
        self._quic.send_stream_data(_STREAM, chunk)
        self._flush()

    def _handle(self, event: events.QuicEvent) -> None:
        if isinstance(event, events.HandshakeCompleted):
            self._secure()
        elif isinstance(event, events.ConnectionTerminated):
            reason = "".join(filter(str.isprintable, event.reason_phrase[:_MAX_REASON]))
            self.closed = reason or "the connection was lost"
        elif isinstance(event, events.DatagramFrameReceived):
            self._on_datagram(event.data)
        elif isinstance(event, events.StreamDataReceived) and event.stream_id == _STREAM:
            self._on_chunk(event.data)
        elif isinstance(event, events.StreamDataReceived | events.StreamReset | events.StopSendingReceived):
            self.close(MALFORMED)

    def _secure(self) -> None:
        self.secured = True

    def _timeout_reason(self) -> str:
        return "the handshake was not finished"

    def _flush(self) -> None:
        for packet, address in self._quic.datagrams_to_send(self.now()):
            self._flushed_at = self.now()
            with suppress(OSError):  # A packet that cannot leave is a lost packet.
                self._udp.sendto(packet, address)


class QuicClient(QuicLink):
    """A guest's end. It sends no game data until the host's certificate matches the invite."""

    def __init__(self, invite: Invite, io: SystemIO = _SYSTEM_IO) -> None:
        # The certificate is self-signed. TLS still proves that the host holds the pinned certificate's key.
        quic = QuicConnection(configuration=_configuration(is_client=True, verify_mode=ssl.CERT_NONE))
        super().__init__(quic, io.udp_socket(invite.address), FROM_HOST, io)
        self._invite, self._pending = invite, list[bytes]()
        if invite.address.is_loopback:
            self._udp.bind((str(invite.address), 0))
        quic.connect((str(invite.address), invite.port), self.now())
        self._flush()

    def send(self, message: bytes, *, reliably: bool) -> None:
        if self.secured:
            super().send(message, reliably=reliably)
        elif reliably:
            self._pending.append(message)

    def receive(self) -> list[bytes]:
        if not self.closed:
            for packet, _ in _receive_packets(self._udp):
                self.take_packet(packet, (str(self._invite.address), self._invite.port))
            self.poll()
        return super().receive() if self.secured else []

    def close(self, reason: str) -> None:
        super().close(reason)
        self._udp.close()

    def _timeout_reason(self) -> str:
        address, endpoint = self._invite.address, self._invite.endpoint
        if address.is_loopback:
            return f"no answer from {endpoint}; that game is over, or is open only to the host's own computer"
        return f"no answer from {endpoint}; that game is over, or a firewall or router is in the way"

    def _secure(self) -> None:
        certificate = self._quic.tls._peer_certificate
        if certificate is None or not hmac.compare_digest(
            _fingerprint(certificate), self._invite.fingerprint
        ):
            self.close(f"the game at {self._invite.endpoint} is not the one that made this invite")
            return
        self.secured = True
        for message in self._pending:
            self.send(message, reliably=True)


class QuicServer(Listener):
    """A host's socket, with a certificate made for this one game. Port 0 is any free one."""

    def __init__(self, address: Address, port: int, io: SystemIO = _SYSTEM_IO) -> None:
        key = ec.generate_private_key(ec.SECP256R1())
        certificate = _self_signed(key)
        self._configuration = _configuration(is_client=False, certificate=certificate, private_key=key)
        self._io, self._udp = io, io.udp_socket(address)
        try:
            self._udp.bind((str(address), port))
        except OSError as error:
            self._udp.close()
            raise NetError(f"cannot listen on {address}, port {port}: {error.strerror}") from None
        self.port: int = self._udp.getsockname()[1]
        self.fingerprint = _fingerprint(certificate)
        self.links: dict[Any, QuicLink] = {}
        self._handshakes = TokenBucket(_HANDSHAKES_PER_SECOND, _HANDSHAKES_PER_SECOND, io.now())

    def accept(self) -> list[Link]:
        known = [link for link in self.links.values() if link.secured]
        for packet, sender in _receive_packets(self._udp):
            if link := self.links.get(sender) or self._open_link(packet, sender):
                link.take_packet(packet, sender)
        for link in self.links.values():
            link.poll()
        self.links = {sender: link for sender, link in self.links.items() if not link.closed}
        return [link for link in self.links.values() if link.secured and link not in known]

    def close(self) -> None:
        for link in self.links.values():
            link.close(HOST_LEFT)
        self._udp.close()

    def _open_link(self, packet: bytes, sender: Any) -> QuicLink | None:
        configuration = self._configuration
        try:
            header = pull_quic_header(Buffer(data=packet), configuration.connection_id_length)
        except ValueError:
            return None
        opens = header.packet_type == QuicPacketType.INITIAL and len(packet) >= SMALLEST_MAX_DATAGRAM_SIZE
        if not opens or header.version not in configuration.supported_versions:
            return None
        if not self._handshakes.spend(1, self._io.now()) or not self._make_room():
            return None
        quic = QuicConnection(
            configuration=configuration, original_destination_connection_id=header.destination_cid
        )
        link = self.links[sender] = QuicLink(quic, self._udp, FROM_GUEST, self._io)
        return link

    def _make_room(self) -> bool:
        unfinished = [sender for sender, link in self.links.items() if not link.secured]
        if len(self.links) >= MAX_CONNECTIONS and unfinished:
            del self.links[unfinished[0]]
        return len(self.links) < MAX_CONNECTIONS


def _configuration(**options: Any) -> QuicConfiguration:
    return QuicConfiguration(
        alpn_protocols=["axefall"],
        idle_timeout=2 * TIMEOUT,
        max_datagram_frame_size=_MAX_PACKET,
        **options,
    )


def _udp_socket(address: Address) -> socket.socket:
    udp = socket.socket(socket.AF_INET6 if address.version == 6 else socket.AF_INET, socket.SOCK_DGRAM)
    udp.setblocking(False)
    if address.version == 6 and address.is_unspecified:
        # The invite has an IPv4 address, for which Windows would not listen on such a socket.
        udp.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
    return udp


def _receive_packets(udp: socket.socket) -> Iterator[tuple[bytes, Any]]:
    for _ in range(_MAX_PACKETS_PER_POLL):
        try:
            yield udp.recvfrom(_MAX_PACKET)
        except BlockingIOError:
            return
        except OSError:
            continue  # Windows reports here an earlier packet that was refused, or one that is too long.


def _self_signed(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    name, now = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "axefall")]), datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
    return builder.not_valid_before(now).not_valid_after(now + timedelta(days=7)).sign(key, hashes.SHA256())


def _fingerprint(certificate: x509.Certificate) -> bytes:
    return certificate.fingerprint(hashes.SHA256())[:FINGERPRINT_BYTES]
