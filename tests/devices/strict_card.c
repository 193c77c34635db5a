/* An ALSA plug-in that is as strict as a real card: one rate and channel count, and one user at a time.
 * It keeps real time, records a 1 kHz tone and throws away what it plays.
 *
 *   pcm.NAME { type strict rate 16000 channels 1 lock "FILE" }
 */
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <math.h>
#include <sys/file.h>
#include <sys/timerfd.h>

typedef struct {
    snd_pcm_ioplug_t io;
    int lock;
    snd_pcm_uframes_t position, recorded;
} card_t;

static int start(snd_pcm_ioplug_t *io) {
    struct timespec period = {0, 1000000000LL * io->period_size / io->rate};
    return timerfd_settime(io->poll_fd, 0, &(struct itimerspec){period, period}, NULL);
}

static int stop(snd_pcm_ioplug_t *io) {
    return timerfd_settime(io->poll_fd, 0, &(struct itimerspec){0}, NULL);
}

/* The timer runs from here, so that a player is woken to fill the empty buffer. */
static int prepare(snd_pcm_ioplug_t *io) {
    ((card_t *)io->private_data)->position = 0;
    return start(io);
}

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    card_t *card = io->private_data;
    uint64_t periods;
    if (read(io->poll_fd, &periods, sizeof periods) > 0 && io->state == SND_PCM_STATE_RUNNING)
        card->position += io->period_size;
    return card->position % io->buffer_size;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    card_t *card = io->private_data;
    int16_t *sample = (int16_t *)areas->addr + offset * io->channels;
    if (io->stream == SND_PCM_STREAM_CAPTURE)
        for (snd_pcm_uframes_t frame = 0; frame < frames; frame++, card->recorded++)
            for (unsigned channel = 0; channel < io->channels; channel++)
                *sample++ = 8000 * sin(2 * M_PI * 1000 * card->recorded / io->rate);
    return frames;
}

static int poll_revents(snd_pcm_ioplug_t *io, struct pollfd *fds, unsigned count, unsigned short *events) {
    *events = fds->revents ? (io->stream == SND_PCM_STREAM_CAPTURE ? POLLIN : POLLOUT) : 0;
    return 0;
}

static int release(snd_pcm_ioplug_t *io) {
    card_t *card = io->private_data;
    close(io->poll_fd);
    close(card->lock);
    free(card);
    return 0;
}

static const snd_pcm_ioplug_callback_t callbacks = {
    .start = start, .stop = stop, .prepare = prepare, .pointer = pointer, .transfer = transfer,
    .poll_revents = poll_revents, .close = release,
};

static snd_config_t *field(snd_config_t *conf, const char *name) {
    snd_config_search(conf, name, &conf);
    return conf;
}

SND_PCM_PLUGIN_DEFINE_FUNC(strict) {
    long rate, channels;
    const char *path;
    snd_config_get_integer(field(conf, "rate"), &rate);
    snd_config_get_integer(field(conf, "channels"), &channels);
    snd_config_get_string(field(conf, "lock"), &path);
    int lock = open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (flock(lock, LOCK_EX | LOCK_NB) < 0) {
        close(lock);
        return -EBUSY;
    }
    card_t *card = calloc(1, sizeof *card);
    card->lock = lock;
    card->io = (snd_pcm_ioplug_t){
        .version = SND_PCM_IOPLUG_VERSION, .name = "strict", .callback = &callbacks, .private_data = card,
        .poll_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC), .poll_events = POLLIN,
    };
    int error = snd_pcm_ioplug_create(&card->io, name, stream, mode);
    if (error < 0) return error;
    const unsigned limits[][3] = {
        {SND_PCM_IOPLUG_HW_RATE, rate, rate},
        {SND_PCM_IOPLUG_HW_CHANNELS, channels, channels},
        {SND_PCM_IOPLUG_HW_PERIOD_BYTES, 64, 1 << 16},
        {SND_PCM_IOPLUG_HW_PERIODS, 2, 64},
    };
    for (int i = 0; i < 4; i++) snd_pcm_ioplug_set_param_minmax(&card->io, limits[i][0], limits[i][1], limits[i][2]);
    snd_pcm_ioplug_set_param_list(&card->io, SND_PCM_IOPLUG_HW_ACCESS, 1, &(unsigned){SND_PCM_ACCESS_RW_INTERLEAVED});
    snd_pcm_ioplug_set_param_list(&card->io, SND_PCM_IOPLUG_HW_FORMAT, 1, &(unsigned){SND_PCM_FORMAT_S16_LE});
    *pcmp = card->io.pcm;
    return 0;
}

SND_PCM_PLUGIN_SYMBOL(strict);
