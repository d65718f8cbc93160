// The members of Arrivals that follow a link.
#include <utility>

#include "app/library/arrivals.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// FNV-1a. It is part of stored origins, so it must never change.
std::string fingerprint(std::string_view bytes) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    return std::to_string(hash);
}

std::string nameOf(const DeckLink& link) {
    return link.packed.empty() ? typedLine(link.file.substr(0, 200)) : "the deck in this link";
}

const char* causeOf(Fetched::Status status) {
    switch (status) {
    case Fetched::Status::Missing:
        return "there is no such file on this site";
    case Fetched::Status::OtherSite:
        return "a link can only open a file on this site; fetch the file and upload it instead";
    case Fetched::Status::TooLarge:
        return "it is larger than the limit of 128 MB";
    case Fetched::Status::Damaged:
        return "the link is damaged or cut short; ask for it again";
    default:
        return "it couldn't be fetched; check your connection and try again";
    }
}

// The same for every spelling of one file's address, which the host has resolved.
std::string originOf(const DeckLink& link) {
    return link.packed.empty() ? "file-" + fingerprint(link.file)
                               : "link-" + fingerprint(link.packed);
}

} // namespace

void Arrivals::followLink(const std::function<void()>& otherwise) {
    const DeckLink link = host_.link();
    if (link.file.empty() && link.packed.empty())
        return otherwise();
    const std::string origin = originOf(link);
    loadCopy(origin, desk_.opener(Desk::Reason::Resumed), [=, this] {
        host_.fetchLink(link, maxFileBytes, [=, this, opening = desk_.opening()](Fetched fetched) {
            if (shelf_.copyOf(origin) && desk_.opening() != opening)
                return;
            Parcel parcel{nameOf(link), std::move(fetched.bytes), link.file, {}, origin};
            // If the player has opened another deck meanwhile, this one only joins the list.
            const Desk::Opener open =
                desk_.opening() == opening ? Desk::Opener() : [](const DeckHandle&) {};
            if (fetched.status != Fetched::Status::Ok)
                refuse(parcel, {0, causeOf(fetched.status)});
            else if (readAndOpen(std::move(parcel), {}, open))
                return;
            otherwise();
        });
    });
}

} // namespace twenty
