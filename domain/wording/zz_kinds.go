package wording

import "maps"

// These say what sort of mistake an amount, an order or a question in parts shows. An argument lists parts by their numbers.
const (
	UnitMisnamed      Phrase = "UnitMisnamed"
	NeighboursSwapped Phrase = "NeighboursSwapped"
	OneItemMisplaced  Phrase = "OneItemMisplaced"
	ItemsSwapped      Phrase = "ItemsSwapped"
	StartsAmiss       Phrase = "StartsAmiss"
	StartsWell        Phrase = "StartsWell"
	PartsWrong        Phrase = "PartsWrong"
	PartsEmpty        Phrase = "PartsEmpty"
)

// These give a learner something to do when nothing more is known.
const (
	ApproachOrder Phrase = "ApproachOrder"
	ApproachParts Phrase = "ApproachParts"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		UnitMisnamed:      "Check the unit that you wrote. Which unit was your working in?",
		NeighboursSwapped: "Nearly. Two neighbours have changed places, so ask of each pair why one must come before the other.",
		OneItemMisplaced:  "One item is out of place, and the others are in order. Look for the one that you were least sure of.",
		ItemsSwapped:      "Two items have each other's place, and the others are right. Look for the two that are easiest to confuse.",
		StartsAmiss:       "Your first item belongs elsewhere. Read again what the order goes by and which end it starts from.",
		StartsWell:        "You start well, and go astray later. At each item, ask what has to come next.",
		PartsWrong:        "Not right yet: %s.",
		PartsEmpty:        "Still empty: %s.",
		ApproachOrder:     "Say what the order goes by. Find the first item and the last, and then fit each of the others between them.",
		ApproachParts:     "Do the parts that you are surest of first. Then read the whole question with your answers in it, and check each against the rest.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		UnitMisnamed:      "Hãy kiểm tra đơn vị bạn đã viết. Bạn đã tính theo đơn vị nào?",
		NeighboursSwapped: "Gần đúng rồi. Hai mục cạnh nhau bị đổi chỗ, nên hãy xét từng cặp xem vì sao mục này phải đứng trước mục kia.",
		OneItemMisplaced:  "Có một mục nằm sai chỗ, các mục còn lại đã đúng thứ tự. Hãy tìm mục mà bạn ít chắc chắn nhất.",
		ItemsSwapped:      "Hai mục bị đổi chỗ cho nhau, các mục còn lại đã đúng. Hãy tìm hai mục dễ nhầm nhất.",
		StartsAmiss:       "Mục đầu tiên của bạn thuộc về chỗ khác. Hãy đọc lại xem cần sắp xếp theo tiêu chí nào và bắt đầu từ đâu.",
		StartsWell:        "Bạn bắt đầu đúng, nhưng về sau thì lệch. Ở mỗi mục, hãy tự hỏi tiếp theo phải là gì.",
		PartsWrong:        "Chưa đúng: %s.",
		PartsEmpty:        "Còn bỏ trống: %s.",
		ApproachOrder:     "Hãy nói rõ cần sắp xếp theo tiêu chí nào. Tìm mục đầu và mục cuối, rồi xếp từng mục còn lại vào giữa.",
		ApproachParts:     "Hãy làm trước những phần bạn chắc chắn nhất. Sau đó đọc lại cả câu hỏi cùng các câu trả lời, và đối chiếu từng phần với các phần còn lại.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		UnitMisnamed:      "Проверьте, какую единицу вы написали. В каких единицах вы считали?",
		NeighboursSwapped: "Почти. Два соседних элемента поменялись местами: проверьте в каждой паре, почему один должен идти раньше другого.",
		OneItemMisplaced:  "Один элемент стоит не на месте, а остальные идут по порядку. Найдите тот, в котором вы были меньше всего уверены.",
		ItemsSwapped:      "Два элемента заняли места друг друга, а остальные стоят верно. Найдите два, которые легче всего спутать.",
		StartsAmiss:       "Ваш первый элемент должен стоять в другом месте. Перечитайте, по какому признаку нужно упорядочить и с чего начать.",
		StartsWell:        "Начало верное, а дальше порядок сбивается. На каждом элементе спросите себя, что должно идти следом.",
		PartsWrong:        "Пока неверно: %s.",
		PartsEmpty:        "Не заполнено: %s.",
		ApproachOrder:     "Скажите, по какому признаку нужно упорядочить. Найдите первый и последний элементы, а затем расставьте остальные между ними.",
		ApproachParts:     "Начните с частей, в которых вы уверены. Затем прочитайте весь вопрос со своими ответами и сверьте каждый с остальными.",
	})
}
