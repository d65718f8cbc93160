<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE animals SYSTEM "animals.dtd">
<animals>
  <question text="Does it live in the water?">
    <yes><question text="Does it breathe air?">
      <yes><question text="Is it a mammal?">
        <yes><question text="Does it have whiskers?">
          <yes><question text="Does it have tusks?">
            <yes><animal>walrus</animal></yes>
            <no><question text="Does it live in rivers?">
              <yes><animal>otter</animal></yes>
              <no><animal>seal</animal></no>
            </question></no>
          </question></yes>
          <no><question text="Is it bigger than a bus?">
            <yes><animal>whale</animal></yes>
            <no><animal>dolphin</animal></no>
          </question></no>
        </question></yes>
        <no><question text="Does it have a shell?">
          <yes><animal>turtle</animal></yes>
          <no><question text="Does it croak?">
            <yes><animal>frog</animal></yes>
            <no><animal>crocodile</animal></no>
          </question></no>
        </question></no>
      </question></yes>
      <no><question text="Is it a fish?">
        <yes><question text="Is it long and thin, like a snake?">
          <yes><animal>eel</animal></yes>
          <no><question text="Is it often kept as a pet?">
            <yes><animal>goldfish</animal></yes>
            <no><animal>shark</animal></no>
          </question></no>
        </question></yes>
        <no><question text="Does it have pincers?">
          <yes><animal>crab</animal></yes>
          <no><question text="Does it have eight arms?">
            <yes><animal>octopus</animal></yes>
            <no><question text="Is it shaped like a star?">
              <yes><animal>starfish</animal></yes>
              <no><animal>jellyfish</animal></no>
            </question></no>
          </question></no>
        </question></no>
      </question></no>
    </question></yes>
    <no><question text="Does it have feathers?">
      <yes><question text="Does it fly well?">
        <yes><question text="Is it a bird of prey?">
          <yes><question text="Does it hunt at night?">
            <yes><animal>owl</animal></yes>
            <no><animal>eagle</animal></no>
          </question></yes>
          <no><question text="Can it learn to talk?">
            <yes><animal>parrot</animal></yes>
            <no><animal>duck</animal></no>
          </question></no>
        </question></yes>
        <no><question text="Does it live on the ice?">
          <yes><animal>penguin</animal></yes>
          <no><question text="Is it taller than a person?">
            <yes><animal>ostrich</animal></yes>
            <no><animal>chicken</animal></no>
          </question></no>
        </question></no>
      </question></yes>
      <no><question text="Is it a mammal?">
        <yes><question text="Does it have hooves?">
          <yes><question text="Is it kept on farms?">
            <yes><question text="Do people saddle it?">
              <yes><animal>horse</animal></yes>
              <no><question text="Does it give wool?">
                <yes><animal>sheep</animal></yes>
                <no><question text="Does it oink?">
                  <yes><animal>pig</animal></yes>
                  <no><animal>cow</animal></no>
                </question></no>
              </question></no>
            </question></yes>
            <no><question text="Does it have a very long neck?">
              <yes><animal>giraffe</animal></yes>
              <no><animal>deer</animal></no>
            </question></no>
          </question></yes>
          <no><question text="Is it often kept as a pet?">
            <yes><question text="Does it bark?">
              <yes><animal>dog</animal></yes>
              <no><question text="Does it purr?">
                <yes><animal>cat</animal></yes>
                <no><animal>rabbit</animal></no>
              </question></no>
            </question></yes>
            <no><question text="Does it hunt other animals?">
              <yes><question text="Does it have stripes?">
                <yes><animal>tiger</animal></yes>
                <no><question text="Does it have a mane?">
                  <yes><animal>lion</animal></yes>
                  <no><animal>bear</animal></no>
                </question></no>
              </question></yes>
              <no><question text="Does it have a trunk?">
                <yes><animal>elephant</animal></yes>
                <no><question text="Does it have a pouch?">
                  <yes><animal>kangaroo</animal></yes>
                  <no><animal>monkey</animal></no>
                </question></no>
              </question></no>
            </question></no>
          </question></no>
        </question></yes>
        <no><question text="Is it an insect?">
          <yes><question text="Does it make honey?">
            <yes><animal>bee</animal></yes>
            <no><question text="Does it begin as a caterpillar?">
              <yes><animal>butterfly</animal></yes>
              <no><animal>ant</animal></no>
            </question></no>
          </question></yes>
          <no><question text="Does it spin webs?">
            <yes><animal>spider</animal></yes>
            <no><animal>snake</animal></no>
          </question></no>
        </question></no>
      </question></no>
    </question></no>
  </question>
</animals>
