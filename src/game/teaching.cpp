#include "game/teaching.hpp"

#include "language/articles.hpp"

namespace twenty {

std::string askForThing(UserInterface& ui, const Wording& wording, Prompt about) {
    about.kind = Prompt::Kind::Thing;
    about.text = wording.phrase(wording.askThing, about.rival);
    std::string thing;
    while (thing.empty()) {
        thing = askForText(ui, about);
        if (wording.usesArticles)
            thing = withoutArticle(thing);
    }
    return thing;
}

Distinction askForDistinction(UserInterface& ui, const Wording& wording, Prompt about) {
    about.kind = Prompt::Kind::NewQuestion;
    about.text = wording.phrase(wording.askQuestion, about.rival, about.thing);
    about.question = askForText(ui, about);
    if (wording.askAnswer.empty())
        return {about.question, true};
    about.kind = Prompt::Kind::NewAnswer;
    about.text = wording.phrase(wording.askAnswer, about.rival, about.thing);
    ask(ui, about);
    return {about.question, ui.nextBoolean()};
}

} // namespace twenty
