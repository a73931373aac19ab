#include "core/settings/settings.h"

namespace attune {
namespace {

constexpr auto run = phrase("Settings", "Run");
constexpr auto training = phrase("Settings", "Training");
constexpr auto network = phrase("Settings", "Network");
constexpr auto perturbation = phrase("Settings", "Perturbation");
constexpr auto topics = phrase("Settings", "Topic model");
constexpr auto pretraining = phrase("Settings", "Language model");
constexpr auto rates = phrase("Settings", "Learning rates");
constexpr auto text = phrase("Settings", "Text");
constexpr auto split = phrase("Settings", "Split");
constexpr auto computer = phrase("Settings", "Computer");

}  // namespace

std::span<const SettingSpec> settingsTable() {
  // clang-format off
  static const std::vector<SettingSpec> table{
    {.key = "model", .fallback = "avbc",
     .section = run, .title = phrase("Settings", "Model"),
     .help = phrase("Settings", "The kind of classifier to train."),
     .common = true},
    {.key = "encoder", .fallback = "",
     .section = run, .title = phrase("Settings", "Start from"),
     .help = phrase("Settings", "A pretrained encoder that takes the place of the word vectors and "
                                "the LSTM: a name on the Hub, a folder, auto (quick) or best. "
                                "Without one, the model learns from your rows alone."),
     .common = true},
    {.key = "blend", .fallback = true,
     .section = run, .title = phrase("Settings", "Blend with linear"),
     .help = phrase("Settings", "Answer with a mix of the network, a linear model and, on an encoder, "
                                "the probe. Turn it off to compare methods."),
     .common = true},
    {.key = "seed", .fallback = 1, .minimum = 0, .maximum = 2e9,
     .section = run, .title = phrase("Settings", "Seed"),
     .help = phrase("Settings", "Decides the first weights, the order of the batches and all noise."
                                " The same seed repeats a run."),
     .common = true},
    {.key = "edition", .fallback = 3, .minimum = 1, .maximum = 3,
     .section = run, .title = phrase("Settings", "Edition"),
     .help = phrase("Settings", "Which release's way of splitting rows and making tokens a stored run "
                                "follows: 1 for Attune 0.1, and 2 for 0.2. It cannot be chosen.")},
    {.key = "epochs", .fallback = 20, .minimum = 1, .maximum = 100000,
     .section = training, .title = phrase("Settings", "Epochs"),
     .help = phrase("Settings", "The most passes over the training rows."),
     .common = true, .live = true},
    {.key = "patience", .fallback = 3, .minimum = 0, .maximum = 100000,
     .section = training, .title = phrase("Settings", "Patience"),
     .help = phrase("Settings", "Stop after this many epochs without a better validation score. 0 "
                                "never stops early."),
     .live = true},
    {.key = "until_stopped", .fallback = false,
     .section = training, .title = phrase("Settings", "Train until I stop"),
     .help = phrase("Settings", "Ignore the number of epochs and the patience. The best model on "
                                "validation is still the one kept."),
     .live = true},
        {.key = "control", .fallback = "off", .choices = {"off", "on", "keep", "take_back"},
     .section = training, .title = phrase("Settings", "Control"),
     .help = phrase("Settings", "Unless it is off, a live change starts a control: a branch that goes "
                                "on without that change, to tell whether it helped. Setting keep "
                                "ends the control, and take_back goes on from it."),
     .live = true},
    {.key = "batch_size", .fallback = 64, .minimum = 1, .maximum = 65536,
     .section = training, .title = phrase("Settings", "Batch size"),
     .help = phrase("Settings", "Texts in one step.")},
    {.key = "score", .fallback = "accuracy", .choices = {"accuracy", "macro_f1", "micro_f1"},
     .section = training, .title = phrase("Settings", "Score"),
     .help = phrase("Settings", "The validation score that picks the best epoch and fits the blend. "
                                "With several labels, or where one class holds over four fifths of the "
                                "texts, the default is macro_f1, and the decision is fitted to it.")},
    {.key = "class_weights", .fallback = "none", .choices = {"none", "balanced"},
     .section = training, .title = phrase("Settings", "Class weights"),
     .help = phrase("Settings", "With balanced, every class counts the same in the loss, however "
                                "rare it is. That is the default where one class holds over four "
                                "fifths of the texts.")},
    {.key = "precision_goal", .fallback = 0.0, .minimum = 0, .maximum = 0.9999,
     .section = training, .title = phrase("Settings", "Precision goal"),
     .help = phrase("Settings", "How often the answers that need no review must be right, such as "
                                "0.98. The model keeps the confidence from which the validation rows "
                                "show that. 0 sets no goal.")},
    {.key = "optimizer", .fallback = "adam", .choices = {"adam", "rmsprop"},
     .section = training, .title = phrase("Settings", "Optimizer"),
     .help = phrase("Settings", "Each sub-model has its own optimizer of this kind.")},
    {.key = "schedule", .fallback = "constant", .choices = {"constant", "warmup"},
     .section = training, .title = phrase("Settings", "Schedule of the rates"),
     .help = phrase("Settings", "With warmup, the rates rise over the first tenth of the epochs, "
                                "and then fall evenly to 0. The sliders follow, and a rate that you"
                                " change stays where you put it.")},
    {.key = "rate_decay", .fallback = 1.0, .minimum = 0.5, .maximum = 1,
     .section = training, .title = phrase("Settings", "Rate decay"),
     .help = phrase("Settings", "All learning rates are multiplied by this at each step.")},
    {.key = "clip_norm", .fallback = 5.0, .minimum = 0, .maximum = 1e6,
     .section = training, .title = phrase("Settings", "Gradient clipping"),
     .help = phrase("Settings", "The longest gradient of a sub-model, the embedding excepted. 0 "
                                "does not clip.")},
    {.key = "average", .fallback = 0.99, .minimum = 0, .maximum = 0.9999,
     .section = training, .title = phrase("Settings", "Weight average"),
     .help = phrase("Settings", "Validate and save a running average of the weights, with this "
                                "decay. 0 uses the weights as they are.")},
    {.key = "balance_except", .fallback = "",
     .section = training, .title = phrase("Settings", "Held fixed"),
     .help = phrase("Settings", "What the automatic balance and the schedule leave alone, such as "
                                "lambda,lr.critic."),
     .live = true},
    {.key = "perturbation", .fallback = "adversarial",
     .choices = {"none", "adversarial", "random", "virtual"},
     .section = perturbation, .title = phrase("Settings", "Perturbation"),
     .help = phrase("Settings", "Also learn from word vectors that are pushed in the worst "
                                "direction (adversarial), in a random one, or in the one that most "
                                "changes the prediction (virtual, which uses unlabelled text too)."),
     .common = true, .live = true},
    {.key = "epsilon", .fallback = 0.5, .minimum = 0, .maximum = 1000,
     .section = perturbation, .title = phrase("Settings", "ε"),
     .help = phrase("Settings", "The length of the perturbation. A larger one should lift the attacked curve. "
                                "If the validation accuracy falls, it is too large."),
     .live = true, .sliderLow = 0.01, .sliderHigh = 20, .switchKey = "epsilon_on"},
    {.key = "epsilon_on", .fallback = true,
     .section = perturbation, .title = phrase("Settings", "ε on"),
     .help = phrase("Settings", "Switches the perturbation off and on, and keeps ε."),
     .live = true},
    {.key = "epsilon_scale", .fallback = "token", .choices = {"token", "text"},
     .section = perturbation, .title = phrase("Settings", "ε scale"),
     .help = phrase("Settings", "With token, a text of T tokens is moved by ε·√T. With text, every "
                                "text is moved by ε, as in the papers.")},
    {.key = "perturbation_steps", .fallback = 1, .minimum = 1, .maximum = 100,
     .section = perturbation, .title = phrase("Settings", "Steps of the perturbation"),
     .help = phrase("Settings", "With 1, the adversarial perturbation follows the gradient once "
                                "(FGM). With more, it takes shorter steps within the length ε "
                                "(PGD), each at the cost of a pass.")},
    {.key = "epsilon_ramp", .fallback = 2.0, .minimum = 0, .maximum = 1000,
     .section = perturbation, .title = phrase("Settings", "ε ramp"),
     .help = phrase("Settings", "Epochs over which ε rises from 0. The kept model comes from after "
                                "them, so a short run cuts the ramp to leave its last epoch. A live "
                                "change of ε ends the ramp.")},
    {.key = "attack_epsilon", .fallback = 0.0, .minimum = 0, .maximum = 1000,
     .section = perturbation, .title = phrase("Settings", "Attack ε"),
     .help = phrase("Settings", "Validation rows are also scored under an attack of this length, "
                                "which changes nothing in training. 0 takes a standard length that "
                                "does not follow ε, or no attack in a run without a perturbation."),
     .live = true},
    {.key = "lambda", .fallback = 20.0, .minimum = 0, .maximum = 10000,
     .section = topics, .title = phrase("Settings", "λ"),
     .help = phrase("Settings", "How strongly the labels shape the topics. If the training accuracy runs far ahead "
                                "of validation, the topics are learning the labels by heart."),
     .live = true, .sliderLow = 0.01, .sliderHigh = 1000, .switchKey = "lambda_on"},
    {.key = "lambda_on", .fallback = true,
     .section = topics, .title = phrase("Settings", "λ on"),
     .help = phrase("Settings", "Switches the labels' pull on the topics off and on, and keeps λ."),
     .live = true},
    {.key = "topics", .fallback = 10, .minimum = 1, .maximum = 1024,
     .section = topics, .title = phrase("Settings", "Topics"),
     .help = phrase("Settings", "The width of the topic vector z.")},
    {.key = "topic_words", .fallback = 2000, .minimum = 1, .maximum = 1e6,
     .section = topics, .title = phrase("Settings", "Topic words"),
     .help = phrase("Settings", "The topic model reads this many of the commonest words.")},
    {.key = "topic_hidden_dim", .fallback = 100, .minimum = 1, .maximum = 8192,
     .section = topics, .title = phrase("Settings", "Topic layer width"),
     .help = phrase("Settings", "The width of the hidden layers of the inference network, the "
                                "generator and the critic.")},
    {.key = "topic_input", .fallback = "tf", .choices = {"tf", "counts", "tfidf"},
     .section = topics, .title = phrase("Settings", "Topic input"),
     .help = phrase("Settings", "What the topic model reads: term frequencies, counts or TF-IDF.")},
    {.key = "topic_head", .fallback = true,
     .section = topics, .title = phrase("Settings", "Topic head"),
     .help = phrase("Settings", "Add a linear classifier on z to the λ term. Without it, λ has "
                                "little effect.")},
    {.key = "critic_loss", .fallback = "wasserstein", .choices = {"wasserstein", "logistic"},
     .section = topics, .title = phrase("Settings", "Critic loss"),
     .help = phrase("Settings", "The loss with which the critic tells topic vectors from the "
                                "prior's.")},
    {.key = "spectral_norm", .fallback = true,
     .section = topics, .title = phrase("Settings", "Spectral norm"),
     .help = phrase("Settings", "Divide each of the critic's weights by its largest singular value.")},
    {.key = "use_alpha", .fallback = true,
     .section = topics, .title = phrase("Settings", "Use α"),
     .help = phrase("Settings", "The attention on topic and context. Turn it off for an ablation.")},
    {.key = "use_beta", .fallback = true,
     .section = topics, .title = phrase("Settings", "Use β"),
     .help = phrase("Settings", "The attention on context alone. Turn it off for an ablation.")},
    {.key = "use_gamma", .fallback = true,
     .section = topics, .title = phrase("Settings", "Use γ"),
     .help = phrase("Settings", "The attention on topic and word vector. Turn it off for an "
                                "ablation.")},
    {.key = "use_z", .fallback = true,
     .section = topics, .title = phrase("Settings", "Use z"),
     .help = phrase("Settings", "Show the topic vector to α and γ. Turn it off for an ablation.")},
    {.key = "predicted_words", .fallback = 20000, .minimum = 1, .maximum = 1e6,
     .section = pretraining, .title = phrase("Settings", "Predicted words"),
     .help = phrase("Settings", "The language model predicts this many of the commonest words. "
                                "Perplexity is measured on these.")},
    {.key = "candidates", .fallback = 1024, .minimum = 1, .maximum = 1e6,
     .section = pretraining, .title = phrase("Settings", "Candidates"),
     .help = phrase("Settings", "In training, the softmax is over a sample of this many words.")},
    {.key = "balance", .fallback = false,
     .section = rates, .title = phrase("Settings", "Automatic balance"),
     .help = phrase("Settings", "λ and the learning rates tune themselves from the gradients and "
                                "the critic's state. Touch a slider to take it back."),
     .common = true, .live = true},
    {.key = "lr.classifier", .fallback = 0.002, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Classifier"),
     .help = phrase("Settings", "The classifier's learning rate. Lower it if the loss jumps about, and raise it if "
                                "the loss hardly falls. 0 freezes it."),
     .live = true, .sliderLow = 1e-5, .sliderHigh = 0.1},
    {.key = "lr.embedding", .fallback = 0.003, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Embedding"),
     .help = phrase("Settings", "The word vectors' learning rate. Lower it if the validation loss rises while the "
                                "training loss falls. 0 freezes them."),
     .live = true, .sliderLow = 1e-5, .sliderHigh = 0.1},
    {.key = "lr.encoder", .fallback = 1.5e-4, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Encoder"),
     .help = phrase("Settings", "The learning rate of the encoder's tuned layers. Lower it if the accuracy drops "
                                "suddenly. 0 freezes them."),
     .live = true, .sliderLow = 1e-6, .sliderHigh = 0.01},
    {.key = "lr.inference", .fallback = 0.002, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Inference"),
     .help = phrase("Settings", "The learning rate of the network that turns a text into topics. "
                                "The reconstruction loss should fall. 0 freezes it."),
     .live = true, .sliderLow = 1e-5, .sliderHigh = 0.1},
    {.key = "lr.generator", .fallback = 0.002, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Generator"),
     .help = phrase("Settings", "The learning rate of the network that turns topics into words. "
                                "Raise it if the reconstruction loss stays flat. 0 freezes it."),
     .live = true, .sliderLow = 1e-5, .sliderHigh = 0.1},
    {.key = "lr.critic", .fallback = 0.002, .minimum = 0, .maximum = 1e30,
     .section = rates, .title = phrase("Settings", "Critic"),
     .help = phrase("Settings", "The learning rate of the critic, which keeps the topics spread out. Its loss should "
                                "level off, and not swing. 0 freezes it."),
     .live = true, .sliderLow = 1e-5, .sliderHigh = 0.1},
    {.key = "tuned_layers", .fallback = 0, .minimum = 0, .maximum = 128,
     .section = network, .title = phrase("Settings", "Tuned layers"),
     .help = phrase("Settings", "How many of the encoder's top layers learn. 0 freezes the "
                                "encoder, which is many times quicker."),
     .common = true},
    {.key = "tuned_share", .fallback = 1.0, .minimum = 0.05, .maximum = 1,
     .section = network, .title = phrase("Settings", "Share of tuned steps"),
     .help = phrase("Settings", "The share of the steps in which the tuned layers take part. In the "
                                "others, the head learns from the frozen layers alone, which is "
                                "quick and keeps its attention on single words.")},
    {.key = "fine_tune", .fallback = false,
     .section = network, .title = phrase("Settings", "Fine-tune everything"),
     .help = phrase("Settings", "All the encoder's layers and its embeddings learn, and the "
                                "perturbation acts on those embeddings. This takes many times as "
                                "long.")},
    {.key = "keep_lstm", .fallback = false,
     .section = network, .title = phrase("Settings", "LSTM on the encoder"),
     .help = phrase("Settings", "Keep the model's LSTM between the encoder and the head, as in "
                                "BERT-BiLSTM-attention.")},
    {.key = "projection", .fallback = "tanh", .choices = {"tanh", "gelu"},
     .section = network, .title = phrase("Settings", "Projection"),
     .help = phrase("Settings", "The activation of the layer that narrows an encoder's states for "
                                "the head.")},
    {.key = "encoder_layers", .fallback = 0, .minimum = 0, .maximum = 128,
     .section = network, .title = phrase("Settings", "Encoder layers"),
     .help = phrase("Settings", "Use only so many of the encoder's lowest layers. 0 uses all.")},
    {.key = "embedding_dim", .fallback = 128, .minimum = 1, .maximum = 4096,
     .section = network, .title = phrase("Settings", "Embedding width"),
     .help = phrase("Settings", "The width of a word vector. A vector file brings its own.")},
    {.key = "hidden_dim", .fallback = 64, .minimum = 1, .maximum = 4096,
     .section = network, .title = phrase("Settings", "Hidden width"),
     .help = phrase("Settings", "The width of the LSTM in each direction. An encoder's states are "
                                "projected to twice this width.")},
    {.key = "upper_layers", .fallback = "64",
     .section = network, .title = phrase("Settings", "Upper layers"),
     .help = phrase("Settings", "The widths of the LSTM layers above the first, such as 64,32.")},
    {.key = "pooling", .fallback = "sqrt", .choices = {"sqrt", "sum"},
     .section = network, .title = phrase("Settings", "Pooling"),
     .help = phrase("Settings", "AVBC adds up a text's weighted tokens. With sqrt, it divides the "
                                "sum by the square root of their number. Its paper does not.")},
    {.key = "skip_gram", .fallback = false,
     .section = network, .title = phrase("Settings", "Skip-gram start"),
     .help = phrase("Settings", "Without a vector file, first learn word2vec vectors from the "
                                "training and unlabelled texts.")},
    {.key = "dropout", .fallback = 0.3, .minimum = 0, .maximum = 0.95,
     .section = network, .title = phrase("Settings", "Dropout"),
     .help = phrase("Settings", "The share of the sentence vector that is hidden in training.")},
    {.key = "embedding_dropout", .fallback = 0.5, .minimum = 0, .maximum = 0.95,
     .section = network, .title = phrase("Settings", "Embedding dropout"),
     .help = phrase("Settings", "The share of each word vector that is hidden in training. In "
                                "fine-tuning, it is the dropout in every layer of the encoder.")},
    {.key = "word_dropout", .fallback = 0.1, .minimum = 0, .maximum = 0.95,
     .section = network, .title = phrase("Settings", "Word dropout"),
     .help = phrase("Settings", "The share of tokens that are read as unknown in training.")},
    {.key = "bigrams", .fallback = 20000, .minimum = 0, .maximum = 1e7,
     .section = network, .title = phrase("Settings", "Bigrams"),
     .help = phrase("Settings", "The most pairs of neighbouring tokens that get a vector of their "
                                "own. 0 uses none.")},
    {.key = "tokenizer", .fallback = "auto", .choices = {"auto", "words", "characters", "spaces"},
     .section = text, .title = phrase("Settings", "Tokens"),
     .help = phrase("Settings", "How texts are split. Auto takes characters for Chinese without "
                                "word vectors, and words otherwise. Spaces is for text that is "
                                "already segmented."),
     .shapes = Shapes::Tokens},
    {.key = "max_tokens", .fallback = 400, .minimum = 1, .maximum = 100000,
     .section = text, .title = phrase("Settings", "Most tokens"),
     .help = phrase("Settings", "The network reads this many tokens of a text. The linear model "
                                "reads them all.")},
    {.key = "long_texts", .fallback = "ends", .choices = {"ends", "start"},
     .section = text, .title = phrase("Settings", "Long texts"),
     .help = phrase("Settings", "Of a longer text the network reads both ends, or only the start as "
                                "in the papers.")},
    {.key = "max_vocabulary", .fallback = 100000, .minimum = 1, .maximum = 1e7,
     .section = text, .title = phrase("Settings", "Most words"),
     .help = phrase("Settings", "The network learns vectors for this many of the commonest training"
                                " words.")},
    {.key = "lowercase", .fallback = true,
     .section = text, .title = phrase("Settings", "Ignore case"),
     .help = phrase("Settings", "Read upper and lower case as the same."),
     .shapes = Shapes::Tokens},
    {.key = "strip_html", .fallback = true,
     .section = text, .title = phrase("Settings", "Strip HTML"),
     .help = phrase("Settings", "Drop HTML tags, and decode entities."),
     .shapes = Shapes::Tokens},
    {.key = "mask_links", .fallback = true,
     .section = text, .title = phrase("Settings", "Mask links and names"),
     .help = phrase("Settings", "Read every URL as one token, and likewise every @name, e-mail "
                                "address and number of seven digits or more."),
     .shapes = Shapes::Tokens},
    {.key = "emoticons", .fallback = true,
     .section = text, .title = phrase("Settings", "Keep emoticons whole"),
     .help = phrase("Settings", "Read emoji, and Weibo emoticons such as [泪], as single tokens."),
     .shapes = Shapes::Tokens},
    {.key = "simplify", .fallback = true,
     .section = text, .title = phrase("Settings", "Simplify Chinese"),
     .help = phrase("Settings", "Read traditional characters as simplified ones."),
     .shapes = Shapes::Tokens},
    {.key = "match_vectors", .fallback = true,
     .section = text, .title = phrase("Settings", "Match vector words"),
     .help = phrase("Settings", "Prefer the words that the vector file has: split Chinese into those, and keep whole the contractions that it spells whole."),
     .shapes = Shapes::Tokens},
    {.key = "drop_stop_words", .fallback = false,
     .section = text, .title = phrase("Settings", "Drop stop words"),
     .help = phrase("Settings", "Leave out the commonest function words of English and Chinese. "
                                "Negations stay."),
     .shapes = Shapes::Tokens},
    {.key = "train_rows", .fallback = 0, .minimum = 0, .maximum = 2e9,
     .section = split, .title = phrase("Settings", "Training rows"),
     .help = phrase("Settings", "Use only the first so many rows, before validation rows are set "
                                "aside. 0 uses all."),
     .shapes = Shapes::Split},
    {.key = "rest_unlabelled", .fallback = false,
     .section = split, .title = phrase("Settings", "Rest as unlabelled"),
     .help = phrase("Settings", "Keep the rows beyond the number of training rows as unlabelled "
                                "text.")},
    {.key = "unlabelled_rows", .fallback = 0, .minimum = 0, .maximum = 2e9,
     .section = split, .title = phrase("Settings", "Unlabelled rows"),
     .help = phrase("Settings", "The virtual perturbation reads at most so many unlabelled texts. 0"
                                " reads all.")},
    {.key = "valid_share", .fallback = 0.1, .minimum = 0.001, .maximum = 0.5,
     .section = split, .title = phrase("Settings", "Validation share"),
     .help = phrase("Settings", "The share of rows set aside for validation when there is no "
                                "validation file."),
     .shapes = Shapes::Split},
    {.key = "test_share", .fallback = 0.1, .minimum = 0, .maximum = 0.5,
     .section = split, .title = phrase("Settings", "Test share"),
     .help = phrase("Settings", "The share of rows set aside for testing when there is no test "
                                "file."),
     .shapes = Shapes::Split},
    {.key = "split_seed", .fallback = 1, .minimum = 0, .maximum = 2e9,
     .section = split, .title = phrase("Settings", "Split seed"),
     .help = phrase("Settings", "Decides which rows are set aside. Keep it the same to compare "
                                "models on the same rows."),
     .shapes = Shapes::Split},
    {.key = "pool", .fallback = false,
     .section = split, .title = phrase("Settings", "Pool the files"),
     .help = phrase("Settings", "Join the training, validation and test files, and split them "
                                "again."),
     .shapes = Shapes::Split},
    {.key = "folds", .fallback = 0, .minimum = 0, .maximum = 100,
     .section = split, .title = phrase("Settings", "Folds"),
     .help = phrase("Settings", "For cross-validation: pool the files, cut them into this many "
                                "folds, and test on one. 0 does not."),
     .shapes = Shapes::Split},
    {.key = "fold", .fallback = 1, .minimum = 1, .maximum = 100,
     .section = split, .title = phrase("Settings", "Fold"),
     .help = phrase("Settings", "The fold to test on, counted from 1."),
     .shapes = Shapes::Split},
    {.key = "device", .fallback = "auto", .choices = {"auto", "cpu", "cuda"},
     .section = computer, .title = phrase("Settings", "Device"),
     .help = phrase("Settings", "Where to compute. Auto takes a CUDA card when there is one.")},
    {.key = "precision", .fallback = "auto", .choices = {"auto", "fp32", "bf16", "int16", "int8"},
     .section = computer, .title = phrase("Settings", "Precision"),
     .help = phrase("Settings", "The precision of matrix products on the processor. Auto takes bf16"
                                " where the processor has it, and int16 where it has only AVX2. An "
                                "encoder's frozen layers use int8 unless this is fp32. Weights that"
                                " learn are always fp32.")},
    {.key = "threads", .fallback = 0, .minimum = 0, .maximum = 1024,
     .section = computer, .title = phrase("Settings", "Threads"),
     .help = phrase("Settings", "Threads to compute with. 0 takes one for each core, up to 8.")},
  };
  // clang-format on
  return table;
}

}  // namespace attune
