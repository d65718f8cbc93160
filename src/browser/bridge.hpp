// All that crosses between C++ and the shell. shell/bridge.ts is the same table in TypeScript, in
// the same order, and says what each entry does.
//
//     const WrappedText wrapped = bridge::wrap(text, 16, Weight::Bold, width, 0);
//     bridge::copyText(text, [](std::optional<bool> copied) { ... });
//     bridge::scroll.listen([](WidgetId id, double offset) { ... });
#pragma once

#include "app/host.hpp"
#include "browser/wire.hpp"
#include "ui/stage.hpp"

namespace twenty {

/// A file that the player has chosen. `readChosenFile` takes its number.
struct OfferedFile {
    int number = 0;
    std::string name;
    double size = 0;
};

TWENTY_WIRE_OBJECT(Point, x, y);
TWENTY_WIRE_OBJECT(Rect, x, y, w, h);
TWENTY_WIRE_OBJECT(ForcedColors, active, ground, ink, highlight, onHighlight);
TWENTY_WIRE_OBJECT(Viewport, width, height, pixelRatio, dark, reducedMotion, touch, keyboard,
                   textScale, forced, mirrorShowsText, translations, installsApart, canSpeak);
TWENTY_WIRE_OBJECT(TextLine, text, width);
TWENTY_WIRE_OBJECT(WrappedText, lines, rightToLeft);
TWENTY_WIRE_OBJECT(LinePicture, text, size, weight, rgb, rightToLeft, margin, width, height);
TWENTY_WIRE_OBJECT(MirrorNode, id, parent, role, name, rect, attributes, value, home, autofocus,
                   repeatable, scrolls, contentHeight, scrollTop, jumps);
TWENTY_WIRE_OBJECT(Color, rgb, alpha);
TWENTY_WIRE_OBJECT(TextStyle, color, size, weight, align, maxLines);
TWENTY_WIRE_OBJECT(PlacedText, text, box, clip, style, holder, holderBox);
TWENTY_WIRE_OBJECT(OfferedFile, number, name, size);
TWENTY_WIRE_OBJECT(KeyRange, first, last);
TWENTY_WIRE_OBJECT(Transaction, expected, erased, written, durable);
TWENTY_WIRE_OBJECT(DeckLink, file, packed, otherFiles, address);
TWENTY_WIRE_OBJECT(Invitation, topic, thing);
TWENTY_WIRE_OBJECT(Fetched, status, bytes);

template <>
struct wire::Struct<Record> {
    static void put(const Record& record) {
        wire::put(std::pair{std::string_view(record.key), Bytes{record.value}});
    }
    static void take(Record& record) {
        splitArray();
        takeAll(record.key, record.value);
    }
};

} // namespace twenty

namespace twenty::bridge {

using wire::Bytes, wire::Call, wire::Event, wire::Request;
using Text = std::string_view;

// Type.
constexpr Call<WrappedText(Text, float size, Weight, float width, int maxLines)> wrap{"wrap"};
constexpr Call<std::string(LinePicture)> rasterise{"rasterise"};

// The page.
constexpr Call<void(std::vector<MirrorNode>, WidgetId focus)> showMirror{"showMirror"};
constexpr Call<void(std::vector<PlacedText>)> showText{"showText"};
constexpr Call<void()> showLicences{"showLicences"};
constexpr Call<bool(Text)> canDraw{"canDraw"};
constexpr Call<void(Text)> speak{"speak"};
constexpr Call<void()> applyUpdate{"applyUpdate"};
constexpr Call<double()> seconds{"seconds"};

// The canvas.
constexpr Call<void()> requestFrame{"requestFrame"};
constexpr Call<void(float width, float height)> fitCanvas{"fitCanvas"};
constexpr Call<void()> replaceCanvas{"replaceCanvas"};

// The player's files.
constexpr Call<void()> pickFile{"pickFile"};
constexpr Request<std::string(int number)> readChosenFile{"readChosenFile"};

// Encodings.
constexpr Call<std::vector<std::string>(Bytes)> detectEncoding{"detectEncoding"};
constexpr Call<std::string(Bytes, Text encoding)> toUtf8{"toUtf8"};

// Storage.
constexpr Request<Records(std::vector<KeyRange>)> readRecords{"readRecords"};
constexpr Request<Outcome(Transaction)> commitRecords{"commitRecords"};
constexpr Request<bool(bool ask)> storageIsKept{"storageIsKept"};
constexpr Call<std::string()> tabNote{"tabNote"};
constexpr Call<void(Text)> setTabNote{"setTabNote"};

// Decks in the address.
constexpr Call<DeckLink()> deckLink{"deckLink"};
constexpr Call<void()> clearDeckLink{"clearDeckLink"};
constexpr Request<Fetched(DeckLink, std::size_t limit)> fetchDeckLink{"fetchDeckLink"};
constexpr Request<std::string(Bytes)> makeDeckLink{"makeDeckLink"};

// Handouts.
constexpr Call<std::string(Text)> qrCode{"qrCode"};
constexpr Call<void(Text title, Text style, Text body)> print{"print"};

// Sharing.
constexpr Call<std::string()> gameAddress{"gameAddress"};
constexpr Call<Invitation()> invitation{"invitation"};
constexpr Request<Shared(Text)> share{"share"};

// The rest of Host.
constexpr Call<void(Text name, Text mediaType, Bytes)> saveFile{"saveFile"};
constexpr Request<bool(Text)> copyText{"copyText"};
constexpr Call<void()> expectTextToCopy{"expectTextToCopy"};
constexpr Request<std::string(Text name)> fetchShipped{"fetchShipped"};
constexpr Call<std::uint64_t()> clock{"clock"};
constexpr Call<int()> minutesAheadOfUtc{"minutesAheadOfUtc"};
constexpr Request<bool(int milliseconds)> wait{"wait"};
constexpr Request<bool()> beforeLongWork{"beforeLongWork"};
constexpr Call<std::string()> uniqueName{"uniqueName"};

// Events on the mirror.
constexpr Event<WidgetId> activate{"activate"};
constexpr Event<WidgetId, std::string> input{"input"};
constexpr Event<WidgetId, std::string> submit{"submit"};
constexpr Event<WidgetId, std::string> key{"key"};
constexpr Event<WidgetId, Point> tap{"tap"};
constexpr Event<WidgetId, Point, float, Point> drag{"drag"};
constexpr Event<WidgetId, double> scroll{"scroll"};
constexpr Event<Point, bool> pointer{"pointer"};

// Other events.
constexpr Event<> frame{"frame"};
constexpr Event<Viewport> viewport{"viewport"};
constexpr Event<> canvasLost{"canvasLost"};
constexpr Event<std::vector<OfferedFile>> filesChosen{"filesChosen"};
constexpr Event<> storageChanged{"storageChanged"};
constexpr Event<> linkChanged{"linkChanged"};
constexpr Event<> updateReady{"updateReady"};
constexpr Event<> installedEmpty{"installedEmpty"};

} // namespace twenty::bridge
