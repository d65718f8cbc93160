// Plays one game, on the tree in the file named or from scratch, and prints the tree afterwards.
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "game/question_tree.hpp"

class StreamInterface : public twenty::UserInterface {
public:
    void print(const std::string& message) override { std::cout << message; }
    void println(const std::string& message) override { std::cout << message << '\n'; }
    bool nextBoolean() override { return twenty::meansYes(nextLine()); }

    std::string nextLine() override {
        std::string line;
        if (!std::getline(std::cin, line))
            throw std::runtime_error("the input ended"); // Throwing abandons the game.
        return line;
    }
};

int main(int argumentCount, char** arguments) try {
    StreamInterface ui;
    twenty::QuestionTree game(ui);
    if (argumentCount > 1) {
        std::ifstream file(arguments[1], std::ios::binary);
        game.load(file);
    }
    game.play();
    game.save(std::cout);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
