package wording

import "maps"

// The phrases of mail.
const (
	MailReminder     Phrase = "mail-reminder"     // The subject of a reminder.
	MailHelp         Phrase = "mail-help"         // The subject of a hint or an example.
	MailMentor       Phrase = "mail-mentor"       // The subject of a mentor's words.
	MailMarks        Phrase = "mail-marks"        // The subject of marks that came late.
	MailReview       Phrase = "mail-review"       // The subject of a review.
	MailAnnouncement Phrase = "mail-announcement" // The subject of an announcement.
	MailMessage      Phrase = "mail-message"      // The subject of any other message.
	MailOpen         Phrase = "mail-open"         // The label of a link.
	MailLinkLasts    Phrase = "mail-link-lasts"   // It takes the number of days.
	MailStop         Phrase = "mail-stop"         // The label of the link that unsubscribes.
	MailInvitation   Phrase = "mail-invitation"   // The subject of an invitation.
	MailEnrolled     Phrase = "mail-enrolled"     // It takes the course's title.
	MailOnStaff      Phrase = "mail-on-staff"     // It takes the course's title.
	MailSignIn       Phrase = "mail-sign-in"      // The subject of a link that was asked for.
	MailSignInText   Phrase = "mail-sign-in-text" // It takes the number of minutes.
	MailSignInAction Phrase = "mail-sign-in-action"
	MailNotYou       Phrase = "mail-not-you"
	MailDigest       Phrase = "mail-digest"       // It takes the number of tickets.
	MailDigestSince  Phrase = "mail-digest-since" // It takes a time.
	MailInbox        Phrase = "mail-inbox"        // The label of a digest's link.
	MailStuck        Phrase = "mail-stuck"        // This and the next four take a number of tickets.
	MailQuestions    Phrase = "mail-questions"
	MailToMark       Phrase = "mail-to-mark"
	MailAppeals      Phrase = "mail-appeals"
	MailDoubts       Phrase = "mail-doubts"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		MailReminder:     "A task is waiting for you",
		MailHelp:         "Some help with your task",
		MailMentor:       "Your mentor has written to you",
		MailMarks:        "Your work has been marked",
		MailReview:       "Your progress",
		MailAnnouncement: "An announcement",
		MailMessage:      "A new message",
		MailOpen:         "Open the course",
		MailLinkLasts:    "This link signs you in once, within %d days. Please do not pass it on.",
		MailStop:         "Stop mail from this course",
		MailInvitation:   "Your invitation",
		MailEnrolled:     "You are enrolled in “%s”. You need no password: the link below lets you in.",
		MailOnStaff:      "You are on the staff of “%s”. You need no password: the link below opens the console.",
		MailSignIn:       "Your sign-in link",
		MailSignInText:   "Here is the link that you asked for. It works once, within %d minutes.",
		MailSignInAction: "Sign in",
		MailNotYou:       "If you did not ask for it, you need do nothing.",
		MailDigest:       "Waiting in your inbox: %d",
		MailDigestSince:  "The longest wait began on %s.",
		MailInbox:        "Open the inbox",
		MailStuck:        "Learners who are stuck: %d",
		MailQuestions:    "Questions: %d",
		MailToMark:       "Work to mark: %d",
		MailAppeals:      "Appeals: %d",
		MailDoubts:       "Doubts about authorship: %d",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		MailReminder:     "Có một bài đang chờ bạn",
		MailHelp:         "Một chút trợ giúp cho bài của bạn",
		MailMentor:       "Người hướng dẫn đã nhắn cho bạn",
		MailMarks:        "Bài của bạn đã được chấm",
		MailReview:       "Tiến độ của bạn",
		MailAnnouncement: "Thông báo",
		MailMessage:      "Tin nhắn mới",
		MailOpen:         "Mở khóa học của bạn",
		MailLinkLasts:    "Liên kết này dùng để đăng nhập một lần, trong vòng %d ngày. Xin đừng chuyển cho người khác.",
		MailStop:         "Ngừng nhận thư từ khóa học này",
		MailInvitation:   "Thư mời",
		MailEnrolled:     "Bạn đã được ghi danh vào “%s”. Bạn không cần mật khẩu: hãy vào bằng liên kết bên dưới.",
		MailOnStaff:      "Bạn thuộc đội ngũ giảng dạy của “%s”. Bạn không cần mật khẩu: liên kết bên dưới sẽ mở trang quản lý.",
		MailSignIn:       "Liên kết đăng nhập của bạn",
		MailSignInText:   "Đây là liên kết bạn đã yêu cầu. Liên kết dùng được một lần, trong vòng %d phút.",
		MailSignInAction: "Đăng nhập",
		MailNotYou:       "Nếu bạn không yêu cầu, bạn không cần làm gì cả.",
		MailDigest:       "Số yêu cầu đang chờ bạn: %d",
		MailDigestSince:  "Yêu cầu lâu nhất đã chờ từ %s.",
		MailInbox:        "Mở hộp thư",
		MailStuck:        "Học viên đang gặp khó khăn: %d",
		MailQuestions:    "Câu hỏi: %d",
		MailToMark:       "Bài cần chấm: %d",
		MailAppeals:      "Yêu cầu phúc khảo: %d",
		MailDoubts:       "Nghi vấn về tác giả bài làm: %d",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		MailReminder:     "Вас ждёт задание",
		MailHelp:         "Помощь с вашим заданием",
		MailMentor:       "Вам написал наставник",
		MailMarks:        "Ваша работа проверена",
		MailReview:       "Ваши успехи",
		MailAnnouncement: "Объявление",
		MailMessage:      "Новое сообщение",
		MailOpen:         "Открыть курс",
		MailLinkLasts:    "По этой ссылке можно войти один раз в течение %d дней. Не пересылайте её.",
		MailStop:         "Отписаться от писем этого курса",
		MailInvitation:   "Приглашение",
		MailEnrolled:     "Вы записаны на курс «%s». Пароль не нужен: войдите по ссылке ниже.",
		MailOnStaff:      "Вы в команде курса «%s». Пароль не нужен: ссылка ниже откроет консоль.",
		MailSignIn:       "Ваша ссылка для входа",
		MailSignInText:   "Вот ссылка, которую вы запросили. Она сработает один раз в течение %d минут.",
		MailSignInAction: "Войти",
		MailNotYou:       "Если вы её не запрашивали, ничего делать не нужно.",
		MailDigest:       "Обращений, которые вас ждут: %d",
		MailDigestSince:  "Самое давнее ждёт с %s.",
		MailInbox:        "Открыть входящие",
		MailStuck:        "Ученики, которые застряли: %d",
		MailQuestions:    "Вопросы: %d",
		MailToMark:       "Работы на проверку: %d",
		MailAppeals:      "Апелляции: %d",
		MailDoubts:       "Сомнения в авторстве: %d",
	})
}
